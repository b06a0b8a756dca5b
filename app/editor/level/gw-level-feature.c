#include "gw-level-feature.h"

#include "editor/scenario/gw-heat-feature.h"
#include "editor/timeline/gw-level-trails.h"
#include "editor/type/gw-type-features.h"
#include "gw-image-watch.h"
#include "gw-level-addins.h"
#include "gw-level-overlays.h"
#include "objects/gw-body-marks.h"
#include "objects/gw-link-marks.h"
#include "objects/gw-object-features.h"
#include "objects/gw-route-marks.h"
#include "objects/gw-sight-handles.h"
#include "play/gw-object-editing.h"
#include "probes/gw-path-probes.h"
#include "tiles/gw-tile-commands.h"
#include "walkability/gw-walk-view.h"

const GwLevelFeature *const *
gw_level_list_features (void)
{
  static const GwLevelFeature *const features[] = {
    &gw_map_properties_feature,
    &gw_resize_feature,
    &gw_walkability_feature,
    &gw_heat_feature,
    &gw_image_watch_feature,
    &gw_tile_commands_feature,
    &gw_object_menu_feature,
    &gw_object_commands_feature,
    &gw_object_clipboard_feature,
    &gw_footprints_feature,
    &gw_sight_feature,
    &gw_object_marks_feature,
    &gw_route_marks_feature,
    &gw_link_marks_feature,
    &gw_path_probes_feature,
    &gw_object_names_feature,
    &gw_path_probe_labels_feature,
    &gw_problem_badges_feature,
    &gw_templates_feature,
    &gw_type_commands_feature,
    &gw_overlays_feature,
    &gw_heat_legend_feature,
    &gw_object_editing_feature,
    &gw_trails_feature,
    &gw_addins_feature,
    &gw_analysis_top_feature,
    NULL,
  };

  return features;
}

#include "gw-level-feature.h"

#include "gw-image-watch.h"

const GwLevelFeature *const *
gw_level_list_features (void)
{
  static const GwLevelFeature *const features[] = {
    &gw_resize_feature,
    &gw_image_watch_feature,
    NULL,
  };

  return features;
}

#include "gw-level-feature.h"

const GwLevelFeature *const *
gw_level_list_features (void)
{
  static const GwLevelFeature *const features[] = {
    &gw_resize_feature,
    NULL,
  };

  return features;
}

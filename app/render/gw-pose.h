/* Where and how a world's objects are shown at one moment. Places are in the map's pixels. */

#pragma once

#include "level/gw-geometry.h"
#include "world/gw-looks.h"

G_BEGIN_DECLS

typedef struct
{
  const GwWorld *world;
  double blend; /* 0 is just before the last tick, and 1 just after */
} GwMoment;

/* Milliseconds since play began. */
gint64 gw_moment_get_time (const GwMoment *moment);

typedef enum
{
  GW_POSE_SHAPE, /* or a text */
  GW_POSE_TILE,
  GW_POSE_FIGURE,
} GwPoseKind;

typedef struct
{
  GwObjectId id;
  GwPoseKind kind;
  GwAppearance look;
  GwPoint place; /* where it stands */
  GwPoint moved; /* from where its GwObject lies */
  GwPoint pivot; /* of its rotation; the lower, the further in front */
  GwBox box;     /* of its picture before rotation; empty for a shape */
} GwPose;

/* FALSE for an object that is not in the world, or that the level hides. */
gboolean gw_moment_get_pose (const GwMoment *moment, GwObjectId id, GwPose *pose);
/* The GwPoints round its picture or along its shape. */
GArray *gw_pose_get_outline (const GwPose *pose);
/* The middle of its picture's top edge, and of its bottom; for a shape, both are its place. */
GwPoint gw_pose_get_top (const GwPose *pose);
GwPoint gw_pose_get_bottom (const GwPose *pose);

/* The GwPoses of the objects on a layer, or on any for NULL, that may touch `area`; by id. */
GArray *gw_moment_list_poses (const GwMoment *moment, const GwLayer *layer, const GwBox *area);
/* Those of the agents, and the player, that stand within `margin` cells of it. */
GArray *gw_moment_list_actors (const GwMoment *moment, const GwBox *area, double margin);

G_END_DECLS

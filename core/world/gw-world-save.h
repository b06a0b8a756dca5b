/* The format of a saved world. */

#pragma once

#include "base/gw-envelope.h"
#include "level/grid/gw-grid-changes.h"
#include "world/gw-population.h"

G_BEGIN_DECLS

#define GW_SAVE_MAGIC "Gridwit\x1a"
/* Raise it when a change here, in an aspect or in an agent's state would misread older saves. */
#define GW_SAVE_VERSION 1

extern const GwEnvelope gw_world_envelope;

enum
{
  GW_SAVED_BODY_REMOVED = 1 << 0, /* but not yet freed */
  GW_SAVED_BODY_FOLLOWS_KEYS = 1 << 1,
  GW_SAVED_BODY_FAULTED = 1 << 2,
};

/* Its id, its type ("" for the level's), those flags, its position, previous position and facing,
 * the properties that have changed in play, its agent, and what the aspects keep in it. */
#define GW_SAVED_BODY_TYPE "(usyada{sv}mva{sv})"
#define GW_SAVED_POSE_LENGTH 6

/* The level's objects that are just as it has them take only their ids. */
#define GW_SAVED_STATE_TYPE "(ttuuaua" GW_SAVED_BODY_TYPE "a{sv}a{s" GW_GRID_CHANGES_TYPE "}a{sv})"

enum
{
  GW_SAVED_TICKS,
  GW_SAVED_SEED,
  GW_SAVED_N_IDS,
  GW_SAVED_TEMPORARY_PLAYER, /* its id, or 0 */
  GW_SAVED_UNTOUCHED,
  GW_SAVED_BODIES,
  GW_SAVED_SHARED_VARIABLES,
  GW_SAVED_GRIDS, /* by mover; "" is everyone's */
  GW_SAVED_ASPECTS,
};

/* The level's file name, the tick rate, the key and the id of each of the level's objects, the
 * faults' messages by id, and the state. Only the last is hashed: the messages vary with the
 * language and the folder. */
#define GW_SAVE_TYPE "(siaua{us}" GW_SAVED_STATE_TYPE ")"

enum
{
  GW_SAVE_LEVEL,
  GW_SAVE_TICK_RATE,
  GW_SAVE_NUMBERING,
  GW_SAVE_FAULTS,
  GW_SAVE_STATE,
};

char *gw_world_get_level_name (const GwWorld *world);

/* GLib works out a type's layout anew whenever no value of that type is left. Keeping the parts of
 * one body in so many alive spares it that for the rest. */
#define GW_BODIES_A_SAMPLE 64

G_END_DECLS

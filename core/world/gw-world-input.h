/* All that reaches a playing world from outside. The same files, seed and input, at the same
 * ticks, give the same run. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* The keys that every project has. */
#define GW_KEY_UP "up"
#define GW_KEY_DOWN "down"
#define GW_KEY_LEFT "left"
#define GW_KEY_RIGHT "right"
#define GW_KEY_INTERACT "interact"

typedef enum
{
  GW_INPUT_KEY,      /* the key `name` goes down or up, as the boolean says */
  GW_INPUT_EVENT,    /* the event `name` for the object, or for all agents; any value is its data */
  GW_INPUT_MOVE,     /* puts the object at the point */
  GW_INPUT_VARIABLE, /* sets the object's variable or body number; with no object, a shared one */
  GW_INPUT_STAND_IN, /* chooses what one of the game's own senses or actions gives */
} GwInputKind;

typedef struct
{
  GwInputKind kind;
  GwObjectId object;
  const char *name;
  GwValue value;
} GwInput;

/* Between ticks. On failure nothing has changed. */
gboolean gw_world_apply (GwWorld *world, const GwInput *input, GError **error);

G_END_DECLS

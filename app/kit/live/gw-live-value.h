/* A value of a world in play: how it is shown and set, and how it is kept in the files. */

#pragma once

#include "kit/gw-preview.h"
#include "world/gw-object-labels.h"

G_BEGIN_DECLS

typedef enum
{
  GW_LIVE_VARIABLE, /* an agent's own */
  GW_LIVE_SHARED,   /* the level's */
  GW_LIVE_BODY,     /* one of gw_body_list_properties() */
  GW_LIVE_PLACE,
  GW_LIVE_PAST_PLACE, /* where it once stood */
} GwLiveKind;

/* It holds no pointer into the world, so it may outlive its object. */
typedef struct
{
  GwLiveKind kind;
  GwObjectId object; /* 0 for a shared variable */
  const char *name;  /* static or interned */
  GwPoint place;     /* the past one */
} GwLiveValue;

/* FALSE if the agent's blackboard has no such name. */
gboolean gw_live_value_init_variable (GwLiveValue *self, const GwAgent *agent, const char *name);
gboolean gw_live_value_is_place (const GwLiveValue *self);
gboolean gw_live_value_is_direction (const GwLiveValue *self);
/* NULL unless it is a variable that the world has. */
const GwVariable *gw_live_value_get_declaration (const GwLiveValue *self, const GwWorld *world);
/* FALSE if it has gone. */
gboolean gw_live_value_get (const GwLiveValue *self, const GwWorld *world, GwValue *value);
/* As gw_world_describe_value(), but the four directions go by name. */
char *gw_live_value_describe (const GwLiveValue *self, const GwWorld *world, const GwValue *value);
/* Takes such a text. */
gboolean
gw_live_value_set (const GwLiveValue *self, GwPreview *preview, const char *text, GError **error);

typedef enum
{
  GW_KEEP_IN_OBJECT,
  GW_KEEP_IN_TYPE,
  GW_KEEP_IN_MAP,
  GW_N_KEEP_PLACES,
} GwKeepPlace;

/* Whether the files, as they stand, would start it with another value. */
gboolean
gw_live_value_differs (const GwLiveValue *self, const GwWorld *world, const GwValue *value);
/* The element that would hold `value`, or NULL if it cannot be kept there. */
GwNode *gw_live_value_find_keeper (const GwLiveValue *self,
                                   const GwWorld *world,
                                   const GwValue *value,
                                   GwKeepPlace place);
/* Makes `value` the starting value, in the caller's transaction. The place must have a keeper. */
void gw_live_value_keep (const GwLiveValue *self,
                         const GwWorld *world,
                         const GwValue *value,
                         GwKeepPlace place);

/* Short enough to read while it changes. */
char *gw_world_describe_value (const GwWorld *world, const GwValue *value);
/* As 1:05.20. */
char *gw_format_play_time (double seconds);

/* Calls `func` with the label and the state, or NULL, of the first agents and of the player. */
typedef void (*GwOfferFunc) (const char *name, const char *state, gpointer user_data);
void gw_world_offer_agents (const GwWorld *world, GwOfferFunc func, gpointer user_data);

G_END_DECLS

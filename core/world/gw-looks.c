#include "world/gw-looks.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "base/gw-colour.h"
#include "world/gw-speech.h"
#include "world/gw-world-private.h"
#include "world/gw-world-tools.h"

#define NO_TINT 0xffffffffu
#define STATE_TYPE "(msumsd)"

#define MIN_SPEECH_SECONDS 2.0
#define CHARACTERS_A_SECOND 15.0

struct GwLooks
{
  const char *sprite; /* interned, or NULL */
  guint32 tint;
  char *speech;
  double speech_end;
  GArray *sprites;     /* GwSpriteEntries, read when the body is first looked at */
  gboolean has_states; /* whether any of those may be for a part of its behaviour */
};

static GwLooks *
ensure_looks (GwBody *body)
{
  if (body->looks == NULL)
    {
      body->looks = g_new0 (GwLooks, 1);
      body->looks->tint = NO_TINT;
    }
  return body->looks;
}

static double
get_time (const GwWorld *world)
{
  return (double) world->ticks / world->tick_rate;
}

static const char *
get_speech (const GwWorld *world, const GwLooks *looks)
{
  return looks != NULL && get_time (world) < looks->speech_end - GW_TOLERANCE ? looks->speech
                                                                              : NULL;
}

const char *
gw_world_get_speech (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL ? get_speech (world, body->looks) : NULL;
}

GwPoint
gw_world_blend_position (const GwWorld *world, GwObjectId object, double blend)
{
  const GwBody *body = gw_world_get_body (world, object);

  if (body == NULL)
    return (GwPoint){ 0, 0 };
  return gw_point_add (
      body->position,
      gw_point_scale (gw_point_subtract (body->previous, body->position), 1 - blend));
}

/* ---- Choosing a sprite ---- */

typedef struct
{
  const GArray *sprites;
  GwFacing facing;
  const GwSpriteEntry *entry;
} Choice;

/* 0 if it cannot be used. */
static int
rank_facing (GwFacing offered, GwFacing wanted)
{
  if (offered == wanted)
    return 3;
  if ((offered == GW_FACING_EAST && wanted == GW_FACING_WEST) ||
      (offered == GW_FACING_WEST && wanted == GW_FACING_EAST))
    return 2;
  return offered == GW_FACING_ANY;
}

/* Replaces the choice so far, if the state has a sprite for that facing. */
static void
prefer_state (Choice *choice, const char *state)
{
  int best = 0;

  for (guint i = 0; i < choice->sprites->len; i++)
    {
      const GwSpriteEntry *entry = &g_array_index (choice->sprites, GwSpriteEntry, i);
      int rank = rank_facing (entry->facing, choice->facing);

      if (rank > best && entry->tile.tileset != NULL &&
          g_ascii_strcasecmp (entry->state, state) == 0)
        {
          best = rank;
          choice->entry = entry;
        }
    }
}

/* Parts come outermost first. One called Walk does not make a body walk on the spot. */
static void
prefer_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer choice)
{
  if (kind != GW_ACTIVE_TAKEN && part->label != NULL && *part->label != '\0' &&
      g_ascii_strcasecmp (part->label, GW_SPRITE_WALK) != 0)
    prefer_state (choice, part->label);
}

static void
read_sprites (GwLooks *looks, const GwObject *object)
{
  looks->sprites = gw_object_list_sprites (object);
  for (guint i = 0; i < looks->sprites->len; i++)
    {
      const char *state = g_array_index (looks->sprites, GwSpriteEntry, i).state;

      looks->has_states |= *state != '\0' && g_ascii_strcasecmp (state, GW_SPRITE_WALK) != 0;
    }
}

static void
choose_sprite (GwBody *body, GwAppearance *look)
{
  GwLooks *looks = ensure_looks (body);

  if (looks->sprites == NULL)
    read_sprites (looks, body->object);
  if (looks->sprites->len == 0)
    return;

  Choice choice = { looks->sprites, look->facing };

  prefer_state (&choice, "");
  if (look->walks)
    prefer_state (&choice, GW_SPRITE_WALK);
  if (body->agent != NULL && looks->has_states)
    gw_agent_list_active (body->agent, prefer_part, &choice);
  if (looks->sprite != NULL)
    prefer_state (&choice, looks->sprite);

  if (choice.entry != NULL)
    look->tile = choice.entry->tile;
  if (choice.entry != NULL && choice.entry->facing != GW_FACING_ANY)
    look->flips = choice.entry->facing != look->facing ? GW_GID_FLIP_HORIZONTAL : 0;
}

static gboolean
is_character (const GwWorld *world, const GwBody *body)
{
  GwObjectShape shape = body->object->shape;

  return body->agent != NULL && shape != GW_OBJECT_TEXT &&
         (body->walk.has_walked || gw_world_is_spawned (world, body->id) ||
          (body->presence.is_walker && shape != GW_OBJECT_POINT));
}

gboolean
gw_world_get_appearance (const GwWorld *world, GwObjectId object, GwAppearance *look)
{
  GwBody *body = gw_world_get_body (world, object);
  const GwTile *own = body != NULL ? gw_object_get_own_tile (body->object) : NULL;

  if (body == NULL)
    return FALSE;

  *look = (GwAppearance){
    .object = body->object,
    .flips = own == &body->object->type_tile ? body->object->type_flips : body->object->flips,
    .tint = body->looks != NULL ? body->looks->tint : NO_TINT,
    .facing = gw_facing_from_direction (body->facing),
    /* Being nudged by a neighbour is no walk. */
    .walks =
        gw_point_distance (body->previous, body->position) * world->tick_rate > body->speed / 8,
    .is_character = is_character (world, body),
  };
  if (own != NULL)
    {
      look->tile = *own;
      choose_sprite (body, look);
    }
  return TRUE;
}

bool
gw_world_get_look (const GwWorld *world, GwObjectId object, GwLook *look)
{
  GwAppearance shown;

  if (!gw_world_get_appearance (world, object, &shown))
    return false;

  *look = (GwLook){ shown.tile.tileset != NULL ? shown.tile.tileset->name : NULL, shown.tile.id,
                    (shown.flips & GW_GID_FLIP_HORIZONTAL) != 0, shown.tint,
                    gw_world_get_speech (world, object) };
  return true;
}

/* ---- Speech ---- */

/* Returns when the bubble goes. */
static double
speak (GwAgent *agent, const GwValue *arguments)
{
  GwBody *body = gw_agent_get_body (agent);
  g_autofree char *speech = gw_speech_fill_in (agent, arguments[0].as.string);
  double seconds =
      arguments[1].type == GW_TYPE_NUMBER
          ? fmax (arguments[1].as.number, 0)
          : fmax (MIN_SPEECH_SECONDS, (double) g_utf8_strlen (speech, -1) / CHARACTERS_A_SECOND);
  double end = (body != NULL ? get_time (agent->world) : agent->time) + (*speech ? seconds : 0);

  if (body != NULL)
    {
      GwLooks *looks = ensure_looks (body);

      g_free (looks->speech);
      looks->speech = g_steal_pointer (&speech);
      looks->speech_end = end;
    }
  return end;
}

static void
say (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  speak (frame->agent, arguments);
}

static void
say_start (GwActivity *activity)
{
  activity->memory[0] = gw_value_number (speak (activity->agent, activity->arguments));
}

static double
say_get_deadline (const GwActivity *activity)
{
  return activity->memory[0].type == GW_TYPE_NUMBER ? activity->memory[0].as.number : 0;
}

static GwStatus
say_tick (GwActivity *activity, double seconds)
{
  return activity->agent->time < say_get_deadline (activity) - GW_TOLERANCE ? GW_STATUS_RUNNING
                                                                            : GW_STATUS_SUCCESS;
}

/* ---- Sprites and tints ---- */

static const char *
get_text (const GwValue *value)
{
  return value->type == GW_TYPE_STRING && *value->as.string != '\0' ? value->as.string : NULL;
}

static void
set_sprite (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  GwBody *body = gw_agent_get_body (frame->agent);
  const char *name = get_text (&arguments[0]);

  if (body != NULL)
    ensure_looks (body)->sprite =
        name != NULL ? gw_context_intern (frame->agent->world->context, name) : NULL;
}

static void
set_tint (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  GwBody *body = gw_agent_get_body (frame->agent);
  const char *colour = get_text (&arguments[0]);
  g_autoptr (GError) error = NULL;
  guint32 tint = NO_TINT;

  if (colour != NULL && !gw_parse_named_colour (colour, &tint, &error))
    gw_agent_fail (frame->agent, frame->instance->program->root, error->message);
  else if (body != NULL)
    ensure_looks (body)->tint = tint;
}

static const GwFunction functions[] = {
  {
      .name = "say",
      .summary = N_ ("Shows a bubble, in which {name} stands for that variable’s value"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "text", GW_TYPE_STRING, .takes = GW_TAKES_SPEECH },
                      { "seconds", GW_TYPE_NUMBER, TRUE } },
      .call = say,
      .start = say_start,
      .tick = say_tick,
      .get_deadline = say_get_deadline,
  },
  {
      .name = "set_sprite",
      .summary = N_ ("Shows one of the agent’s sprites; with no name, its usual ones again"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "sprite", GW_TYPE_STRING, TRUE, GW_TAKES_SPRITE } },
      .call = set_sprite,
  },
  {
      .name = "set_tint",
      .summary = N_ ("Colours the agent; with no colour, takes the tint away"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "colour", GW_TYPE_STRING, TRUE, GW_TAKES_COLOUR } },
      .call = set_tint,
  },
};

const GwFunctionsTable gw_looks_functions = { functions, G_N_ELEMENTS (functions) };

/* ---- The aspect ---- */

static void
check_sprites (GwWorld *world, GwBody *body, GwProblems *problems)
{
  const GwTile *own = gw_object_get_own_tile (body->object);
  g_autoptr (GArray) sprites = NULL;

  if (problems == NULL || body->agent == NULL || own == NULL)
    return;

  sprites = gw_object_list_sprites (body->object);
  for (guint i = 0; i < sprites->len; i++)
    {
      const GwSpriteEntry *entry = &g_array_index (sprites, GwSpriteEntry, i);

      if (entry->tile.tileset == NULL)
        gw_problems_add (problems, GW_SEVERITY_WARNING, entry->property, "value",
                         _ ("%s must be the id of a tile in the tileset “%s”, not “%s”"),
                         gw_node_get (entry->property, "name"), own->tileset->name,
                         gw_property_get_value (entry->property));
    }
}

static void
clear_looks (GwWorld *world, GwBody *body)
{
  if (body->looks == NULL)
    return;

  g_free (body->looks->speech);
  g_clear_pointer (&body->looks->sprites, g_array_unref);
  g_clear_pointer (&body->looks, g_free);
}

static GVariant *
save_looks (const GwWorld *world, const GwBody *body)
{
  const GwLooks *looks = body->looks;
  const char *speech = get_speech (world, looks);

  if (looks == NULL || (looks->sprite == NULL && looks->tint == NO_TINT && speech == NULL))
    return NULL;
  return g_variant_new (STATE_TYPE, looks->sprite, looks->tint, speech,
                        speech != NULL ? looks->speech_end : 0.0);
}

static void
restore_looks (GwWorld *world, GwBody *body, GVariant *saved)
{
  g_autofree char *sprite = NULL;
  g_autofree char *speech = NULL;
  GwLooks *looks;

  clear_looks (world, body);
  if (saved == NULL || !g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return;

  looks = ensure_looks (body);
  g_variant_get (saved, STATE_TYPE, &sprite, &looks->tint, &speech, &looks->speech_end);
  looks->sprite = sprite != NULL ? gw_context_intern (world->context, sprite) : NULL;
  looks->speech = speech != NULL ? gw_speech_cut (speech) : NULL;
}

const GwAspect gw_looks_aspect = {
  .name = "looks",
  .add_body = check_sprites,
  .clear_body = clear_looks,
  .save_body = save_looks,
  .restore_body = restore_looks,
};

#include "world/gw-world-keys.h"

#include <glib/gi18n-lib.h>

#include "base/gw-strings.h"
#include "project/gw-keys.h"
#include "world/gw-perception.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-actions.h"
#include "world/motion/gw-steering.h"

#define STATE_TYPE "a(sbbt)"

typedef struct
{
  const char *name;
  gboolean is_down;
  gboolean is_fresh; /* it went down since the last tick, though it may be up again */
  gboolean was_read; /* only for the editor to tell, so it is not saved */
  guint64 order;     /* the later it went down, the higher */
} Key;

struct GwKeys
{
  guint64 n_presses;
  guint n_keys;
  Key keys[];
};

static void
keys_open (GwWorld *world, GwProblems *problems)
{
  g_autoptr (GPtrArray) declared = gw_context_list_keys (world->context, problems);

  world->keys = g_malloc0 (sizeof (GwKeys) + declared->len * sizeof (Key));
  world->keys->n_keys = declared->len;
  for (guint i = 0; i < declared->len; i++)
    world->keys->keys[i].name = ((const GwKey *) declared->pdata[i])->name;
}

static void
keys_close (GwWorld *world)
{
  g_clear_pointer (&world->keys, g_free);
}

static Key *
find_key (GwKeys *keys, const char *name)
{
  /* Expressions ask with interned names, at every tick. */
  for (guint i = 0; i < keys->n_keys; i++)
    if (keys->keys[i].name == name)
      return &keys->keys[i];

  if (!g_utf8_validate (name, -1, NULL))
    return NULL;
  for (guint i = 0; i < keys->n_keys; i++)
    if (gw_has_same_letters (keys->keys[i].name, name))
      return &keys->keys[i];
  return NULL;
}

/* A tap shorter than a tick counts for one tick. */
static gboolean
is_held (const Key *key)
{
  return key->is_down || key->is_fresh;
}

static gboolean
refuse_key (const GwKeys *keys, const char *name, GError **error)
{
  g_autofree char *shown = g_utf8_make_valid (name, -1);
  GwSpelling spelling = { shown };
  g_autofree char *message = NULL;

  for (guint i = 0; i < keys->n_keys; i++)
    gw_spelling_offer (&spelling, keys->keys[i].name);
  message = gw_spelling_explain (&spelling, _ ("the project has no key “%s”"), shown);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

gboolean
gw_world_set_key (GwWorld *world, const char *name, gboolean is_down, GError **error)
{
  Key *key = find_key (world->keys, name);
  g_autofree char *event = NULL;

  if (key == NULL)
    return refuse_key (world->keys, name, error);
  if (key->is_down == !!is_down)
    return TRUE;

  key->is_down = !!is_down;
  if (is_down)
    {
      key->is_fresh = TRUE;
      key->order = ++world->keys->n_presses;
    }

  event = g_strconcat (is_down ? "key." : "release.", key->name, NULL);
  for (GwObjectId id = 1; id != 0; id = gw_world_get_next_object (world, id))
    if (gw_world_get_agent (world, id) != NULL)
      gw_agent_post (gw_world_get_agent (world, id), event, 0, NULL);
  return TRUE;
}

gboolean
gw_world_is_key_down (const GwWorld *world, const char *name)
{
  const Key *key = find_key (world->keys, name);

  return key != NULL && key->is_down;
}

gboolean
gw_world_has_read_key (const GwWorld *world, const char *name)
{
  const Key *key = find_key (world->keys, name);

  return key != NULL && key->was_read;
}

static void
keys_end_tick (GwWorld *world)
{
  for (guint i = 0; i < world->keys->n_keys; i++)
    world->keys->keys[i].is_fresh = FALSE;
}

/* Only the order of the held keys matters, so each is saved with its rank among them. */
static GVariant *
keys_save (const GwWorld *world)
{
  const GwKeys *keys = world->keys;
  GVariantBuilder held;

  g_variant_builder_init (&held, G_VARIANT_TYPE (STATE_TYPE));
  for (const Key *key = keys->keys; key < keys->keys + keys->n_keys; key++)
    if (is_held (key))
      {
        guint64 rank = 0;

        for (guint i = 0; i < keys->n_keys; i++)
          rank += is_held (&keys->keys[i]) && keys->keys[i].order <= key->order;
        g_variant_builder_add (&held, "(sbbt)", key->name, key->is_down, key->is_fresh, rank);
      }
  return g_variant_builder_end (&held);
}

static void
keys_restore (GwWorld *world, GVariant *saved)
{
  GwKeys *keys = world->keys;
  GVariantIter iter;
  Key read;

  keys->n_presses = GW_MAX_KEYS;
  for (guint i = 0; i < keys->n_keys; i++)
    keys->keys[i] = (Key){ keys->keys[i].name };
  if (saved == NULL || !g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return;

  g_variant_iter_init (&iter, saved);
  while (g_variant_iter_next (&iter, "(&sbbt)", &read.name, &read.is_down, &read.is_fresh,
                              &read.order))
    {
      Key *key = find_key (keys, read.name);

      if (key != NULL)
        *key =
            (Key){ key->name, read.is_down, read.is_fresh, .order = MIN (read.order, GW_MAX_KEYS) };
    }
}

const GwAspect gw_keys_aspect = {
  .name = "keys",
  .open = keys_open,
  .close = keys_close,
  .end_tick = keys_end_tick,
  .save = keys_save,
  .restore = keys_restore,
};

/* Of two opposite keys, the one that went down last; NULL if neither is held. */
static const Key *
choose_key (const Key *a, const Key *b)
{
  if (is_held (a) && is_held (b))
    return a->order > b->order ? a : b;
  if (is_held (a))
    return a;
  return is_held (b) ? b : NULL;
}

static GwWish
read_wish (const GwWorld *world)
{
  const Key *keys = world->keys->keys;
  const Key *across = choose_key (&keys[GW_KEY_INDEX_LEFT], &keys[GW_KEY_INDEX_RIGHT]);
  const Key *along = choose_key (&keys[GW_KEY_INDEX_UP], &keys[GW_KEY_INDEX_DOWN]);
  GwWish wish = { 0 };

  if (across != NULL)
    wish.way.x = across == &keys[GW_KEY_INDEX_LEFT] ? -1 : 1;
  if (along != NULL)
    wish.way.y = along == &keys[GW_KEY_INDEX_UP] ? -1 : 1;
  wish.prefers_x = along == NULL || (across != NULL && across->order > along->order);
  wish.is_fresh = (across != NULL && across->is_fresh) || (along != NULL && along->is_fresh);
  return wish;
}

void
gw_body_follow_keys (GwWorld *world, GwBody *body, gboolean keep_going, double seconds)
{
  GwWish wish = read_wish (world);

  for (guint i = 0; i < GW_KEY_INDEX_INTERACT; i++)
    world->keys->keys[i].was_read = TRUE;
  wish.keeps_going = keep_going;
  gw_body_follow_wish (world, body, &wish, seconds);
  if (world->keys->keys[GW_KEY_INDEX_INTERACT].is_fresh)
    gw_body_interact (world, body);
}

static GwStatus
follow_keys_tick (GwActivity *activity, double seconds)
{
  const GwValue *keep_going = &activity->arguments[0];
  GwBody *body = gw_agent_get_body (activity->agent);

  if (body != NULL)
    gw_body_follow_keys (activity->agent->world, body,
                         keep_going->type == GW_TYPE_BOOLEAN && keep_going->as.boolean, seconds);
  return GW_STATUS_RUNNING;
}

static void
sense_key_down (const GwFunction *function,
                const GwFrame *frame,
                const GwValue *arguments,
                GwValue *result)
{
  const GwWorld *world = frame->agent->world;
  Key *key = world != NULL ? find_key (world->keys, arguments[0].as.string) : NULL;

  if (key != NULL)
    key->was_read = TRUE;
  result->as.boolean = key != NULL && is_held (key);
}

static const GwFunction functions[] = {
  {
      .name = "key_down",
      .summary = N_ ("Whether the player holds that named key down"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "key", GW_TYPE_STRING, .takes = GW_TAKES_KEY } },
      .call = sense_key_down,
  },
  {
      .name = "follow_keys",
      .summary = N_ ("Walks where the player’s keys say; given true, it runs on until a wall"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "keep_going", GW_TYPE_BOOLEAN, TRUE } },
      .tick = follow_keys_tick,
      .stop = gw_activity_stop_walking,
  },
};

const GwFunctionsTable gw_key_functions = { functions, G_N_ELEMENTS (functions) };

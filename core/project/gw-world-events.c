#include "project/gw-world-events.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-timers.h"
#include "project/gw-keys.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "world/gw-perception.h"
#include "world/gw-world-tools.h"

/* Among shorter names, such as “bat” and “cat”, one letter is no sign of a slip. */
#define MIN_LETTERS 4
/* Each comparison of two names is slow, so a huge level gets only so many. */
#define MAX_COMPARISONS 200000

const GwEventFamily gw_event_families[] = {
  { "touch", N_ ("The agent begins to touch an object") },
  { "enter", N_ ("The agent goes into a region") },
  { "leave", N_ ("The agent goes out of a region") },
  { GW_HEARD_EVENT, N_ ("The agent hears a noise") },
  { GW_TIMER_EVENT, N_ ("One of the agent’s timers runs out") },
  { GW_INTERACT_EVENT, N_ ("Another agent interacts with this one") },
  { GW_EVENT_SPAWN, N_ ("The agent has been spawned") },
  { "key", N_ ("A named key goes down") },
  { "release", N_ ("A named key comes up") },
  { NULL },
};

const GwEventFamily *
gw_event_find_family (const char *event)
{
  for (const GwEventFamily *family = gw_event_families; family->name != NULL; family++)
    if (gw_event_is_within (event, family->name))
      return family;
  return NULL;
}

/* A chart lists events with spaces between, so a name can hold none. */
static void
append_part (GString *name, const char *part)
{
  g_autofree char *lower = g_utf8_strdown (part, -1);

  if (*lower != '\0')
    g_string_append_printf (name, ".%s", g_strdelimit (lower, " \t\r\n", '_'));
}

char *
gw_object_name_event (const GwObject *object, const char *verb)
{
  GString *name = g_string_new (verb);

  append_part (name, object->class_name);
  append_part (name, object->name);
  return g_string_free (name, FALSE);
}

/* Takes `event`. */
static void
add_event (GHashTable *events, char *event)
{
  const char *first_dot = strchr (event, '.');
  const char *last_dot = strrchr (event, '.');

  if (first_dot != NULL)
    g_hash_table_add (events, g_strndup (event, first_dot - event));
  if (last_dot != first_dot)
    g_hash_table_add (events, g_strndup (event, last_dot - event));
  g_hash_table_add (events, event);
}

static gboolean
has_area (const GwObject *object)
{
  if (object->shape == GW_OBJECT_RECTANGLE || object->shape == GW_OBJECT_ELLIPSE)
    return object->width > 0 && object->height > 0;
  return object->shape == GW_OBJECT_POLYGON;
}

static void
gather_from_objects (const GwLevel *level, GHashTable *events)
{
  for (guint i = 0; level != NULL && i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (object->shape == GW_OBJECT_TILE || object->type_tile.tileset != NULL ||
          gw_object_find_property (object, GW_PROPERTY_BEHAVIOUR) != NULL)
        add_event (events, gw_object_name_event (object, "touch"));
      if (object->type_tile.tileset == NULL && has_area (object))
        {
          add_event (events, gw_object_name_event (object, "enter"));
          add_event (events, gw_object_name_event (object, "leave"));
        }
    }
}

static void
gather_from_uses (const GArray *uses, GHashTable *events)
{
  for (guint i = 0; i < uses->len; i++)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);

      if ((use->kind == GW_NAME_TIMER || use->kind == GW_NAME_NOISE) && *use->name != '\0')
        add_event (events,
                   g_strconcat (use->kind == GW_NAME_TIMER ? GW_TIMER_EVENT : GW_HEARD_EVENT, ".",
                                use->name, NULL));
    }
}

void
gw_document_gather_world_events (GwDocument *document, GHashTable *events)
{
  const GwDescription *description = gw_document_get_description (document);
  g_autoptr (GArray) uses = NULL;
  g_autoptr (GwLevel) level = NULL;

  if (gw_document_classify (document) == GW_FILE_LEVEL)
    level = gw_level_load_ignoring_images (document, NULL, NULL);
  else if (gw_document_classify (document) == GW_FILE_TEMPLATE)
    level = gw_level_load_template (document, NULL);
  else if (description != NULL)
    uses = gw_document_list_names (document, description);
  if (uses != NULL)
    gather_from_uses (uses, events);
  gather_from_objects (level, events);
}

void
gw_context_gather_world_events (GwContext *context, GHashTable *events)
{
  g_autoptr (GPtrArray) keys = gw_context_list_keys (context, NULL);

  for (const GwEventFamily *family = gw_event_families; family->name != NULL; family++)
    add_event (events, g_strdup (family->name));
  for (guint i = 0; i < keys->len; i++)
    {
      const GwKey *key = keys->pdata[i];

      add_event (events, g_strconcat ("key.", key->name, NULL));
      add_event (events, g_strconcat ("release.", key->name, NULL));
    }
}

/* Names such as “door1” and “door2” are meant to be alike. */
static gboolean
differ_only_in_digits (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      a += strspn (a, "0123456789");
      b += strspn (b, "0123456789");
      if (*a != *b || *a == '\0')
        return *a == *b;
    }
}

/* The letters that are wrong, apart from their case; or -1 if `written` is another word. */
static int
count_slips (const char *written, const char *known)
{
  GwSpelling spelling = { written };

  if (g_str_equal (written, known))
    return 0;
  gw_spelling_offer (&spelling, known);
  if (spelling.best == NULL || differ_only_in_digits (written, known) ||
      (spelling.distance > 0 && g_utf8_strlen (known, -1) < MIN_LETTERS))
    return -1;
  return (int) spelling.distance;
}

/* The same for events. Leaving out the class before an object's name counts as one slip. */
static int
count_event_slips (const char *written, const char *known)
{
  g_auto (GStrv) parts = g_strsplit (written, ".", -1);
  g_auto (GStrv) known_parts = g_strsplit (known, ".", -1);
  guint n_parts = g_strv_length (parts);
  guint n_known = g_strv_length (known_parts);
  gboolean lacks_class = n_parts == 2 && n_known == 3;
  int total = lacks_class;

  if (n_parts + lacks_class != n_known)
    return -1;
  for (guint i = 0; i < n_parts; i++)
    {
      int slips = count_slips (parts[i], known_parts[i > 0 ? i + lacks_class : 0]);

      /* Alone, “center” is no slip for “enter”. */
      if (slips < 0 || (slips > 0 && (n_parts == 1 || lacks_class)))
        return -1;
      total += slips;
    }
  return total;
}

typedef struct
{
  GHashTable *known;
  GwProblems *problems;
  guint n_comparisons;
} Check;

static void
check_use (Check *check, const GwNameUse *use)
{
  g_autofree char *name = g_strndup (use->name, strcspn (use->name, "*"));
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;
  GHashTableIter iter;
  gpointer known;

  if (g_str_has_suffix (name, "."))
    *strrchr (name, '.') = '\0';
  if (g_hash_table_contains (check->known, name) || check->n_comparisons > MAX_COMPARISONS)
    return;

  check->n_comparisons += g_hash_table_size (check->known);
  g_hash_table_iter_init (&iter, check->known);
  while (g_hash_table_iter_next (&iter, &known, NULL))
    {
      int slips = count_event_slips (name, known);

      if (slips >= 0 && (spelling.best == NULL || slips < (int) spelling.distance ||
                         (slips == (int) spelling.distance && strcmp (known, spelling.best) < 0)))
        spelling = (GwSpelling){ name, known, slips };
    }
  if (spelling.best == NULL)
    return;

  message = gw_spelling_explain (&spelling, _ ("the world never raises “%s”"), name);
  gw_problems_add (check->problems, GW_SEVERITY_WARNING, gw_name_use_get_node (use), use->attribute,
                   "%s", message);
}

static void
add_behaviours (GPtrArray *documents, const GwProgram *program)
{
  if (program == NULL)
    return;
  if (program->root == gw_document_get_root (program->document))
    {
      if (g_ptr_array_find (documents, program->document, NULL))
        return;
      g_ptr_array_add (documents, program->document);
    }
  for (guint i = 0; i < program->calls->len; i++)
    add_behaviours (documents, ((const GwCall *) program->calls->pdata[i])->program);
}

/* The documents of those that its agents run. */
static GPtrArray *
list_behaviours (const GwLevel *level)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *documents = g_ptr_array_new ();

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwNode *property =
          gw_object_find_property (level->objects->pdata[i], GW_PROPERTY_BEHAVIOUR);
      g_autoptr (GwProgram) program = NULL;
      char *path;

      if (property == NULL || *gw_property_get_value (property) == '\0')
        continue;
      path =
          gw_document_resolve (gw_node_get_document (property), gw_property_get_value (property));
      if (g_hash_table_add (paths, path))
        program = gw_program_load (gw_document_get_context (level->document), path, NULL);
      add_behaviours (documents, program);
    }
  return documents;
}

/* Other levels and the game may raise other events, so only a near miss is worth a word. */
void
gw_level_check_events (const GwLevel *level, GwProblems *problems)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) documents = list_behaviours (level);
  g_autoptr (GPtrArray) all_uses = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Check check = { known, problems };

  if (documents->len == 0)
    return;

  gather_from_objects (level, known);
  gw_context_gather_world_events (gw_document_get_context (level->document), known);
  for (guint i = 0; i < documents->len; i++)
    {
      g_ptr_array_add (all_uses,
                       gw_document_list_names (documents->pdata[i],
                                               gw_document_get_description (documents->pdata[i])));
      gather_from_uses (all_uses->pdata[i], known);
    }

  for (guint i = 0; i < all_uses->len; i++)
    {
      const GArray *uses = all_uses->pdata[i];

      for (guint j = 0; j < uses->len; j++)
        if (g_array_index (uses, GwNameUse, j).kind == GW_NAME_EVENT)
          check_use (&check, &g_array_index (uses, GwNameUse, j));
    }
}

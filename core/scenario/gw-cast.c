#include "scenario/gw-cast.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "behaviour/gw-library.h"
#include "behaviour/gw-parts.h"
#include "expr/gw-scope.h"
#include "project/gw-name-uses.h"
#include "project/gw-world-events.h"
#include "scenario/gw-scenario-format.h"
#include "scenario/gw-scenario-objects.h"

static gboolean
is_placed (const GwWorld *world, GwObjectId object)
{
  const GPtrArray *blueprints = world->population->blueprints;

  for (guint i = 0; i < blueprints->len; i++)
    if (((const GwBlueprint *) blueprints->pdata[i])->id == object)
      return TRUE;
  return FALSE;
}

gboolean
gw_cast_init (GwCast *cast, const GwWorld *world, GwWho who, const char *name, GError **error)
{
  g_autofree char *class_name = g_strdup (name);

  *cast = (GwCast){ world };
  if (who == GW_WHO_LEVEL)
    return TRUE;

  if (who == GW_WHO_OBJECT)
    {
      cast->object = gw_scenario_find_object (world, name, error);
      if (cast->object == 0 || is_placed (world, cast->object))
        return cast->object != 0;

      /* "bat +3" is nobody if the third that is spawned turns out to be a coin. */
      *strrchr (class_name, '+') = '\0';
      if (*g_strstrip (class_name) == '\0')
        return TRUE;
    }
  cast->name = gw_world_get_namesakes (world, class_name);
  return gw_scenario_check_class (world, class_name, error);
}

static gboolean
has_name (const GwCast *cast, const GwBlueprint *blueprint)
{
  return cast->name == NULL || blueprint->name == cast->name || blueprint->class_name == cast->name;
}

gboolean
gw_cast_includes (const GwCast *cast, const GwBody *body)
{
  return (cast->object == 0 || cast->object == body->id) && has_name (cast, body->blueprint);
}

void
gw_cast_list (const GwCast *cast, GArray *objects)
{
  const GwBody *body = gw_world_get_body (cast->world, cast->object);
  const GArray *matches = cast->object == 0 && cast->name != NULL ? cast->name->members : NULL;

  g_array_set_size (objects, 0);
  if (body != NULL && has_name (cast, body->blueprint))
    g_array_append_val (objects, cast->object);
  if (matches != NULL)
    g_array_append_vals (objects, matches->data, matches->len);
}

GPtrArray *
gw_cast_list_blueprints (const GwCast *cast)
{
  const GPtrArray *all = cast->world->population->blueprints;
  GwObjectId id = cast->object != 0 && is_placed (cast->world, cast->object) ? cast->object : 0;
  GPtrArray *blueprints = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    {
      GwBlueprint *blueprint = all->pdata[i];

      if (blueprint->body.object != NULL && (cast->object == 0 || blueprint->id == id) &&
          has_name (cast, blueprint))
        g_ptr_array_add (blueprints, blueprint);
    }
  return blueprints;
}

GPtrArray *
gw_cast_list_programs (const GwCast *cast)
{
  g_autoptr (GPtrArray) blueprints = gw_cast_list_blueprints (cast);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *programs = g_ptr_array_new ();

  for (guint i = 0; i < blueprints->len; i++)
    {
      GwProgram *program = ((const GwBlueprint *) blueprints->pdata[i])->program;
      g_autoptr (GPtrArray) nested = program != NULL && !g_hash_table_contains (seen, program)
                                         ? gw_program_list_nested (program)
                                         : NULL;

      for (guint j = 0; nested != NULL && j < nested->len; j++)
        if (g_hash_table_add (seen, nested->pdata[j]))
          g_ptr_array_add (programs, nested->pdata[j]);
    }
  return programs;
}

/* A chart may be written inside another, so programs can share a file. */
static char *
list_files (const GPtrArray *programs)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GString *files = g_string_new (NULL);

  for (guint i = 0; i < programs->len; i++)
    {
      GwDocument *document = gw_program_get_document (programs->pdata[i]);
      g_autofree char *name = g_filename_display_basename (gw_document_get_path (document));

      if (g_hash_table_add (seen, document))
        g_string_append_printf (files, "%s%s", i > 0 ? ", " : "", name);
    }
  return g_string_free (files, FALSE);
}

gboolean
gw_cast_check_state (const GwCast *cast, const char *label, GError **error)
{
  g_autoptr (GPtrArray) programs = gw_cast_list_programs (cast);
  GwSpelling spelling = { label };
  g_autofree char *files = NULL;
  g_autofree char *message = NULL;

  if (programs->len == 0)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                           _ ("the object has no behaviour, and so no states"));
      return FALSE;
    }

  for (guint i = 0; i < programs->len; i++)
    {
      const GPtrArray *parts = gw_program_get_parts (programs->pdata[i]);

      for (guint j = 0; j < parts->len; j++)
        {
          const GwPart *part = parts->pdata[j];

          if (gw_part_get_kind (part) == GW_PART_EDGE || gw_part_get_kind (part) == GW_PART_OTHER)
            continue;
          if (g_str_equal (part->label, label))
            return TRUE;
          gw_spelling_offer (&spelling, part->label);
        }
    }

  files = list_files (programs);
  message = gw_spelling_explain (&spelling, _ ("there is no state “%s” in %s"), label, files);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

static void
gather_from_document (GwDocument *document, GHashTable *seen, GHashTable *events)
{
  if (!g_hash_table_add (seen, document))
    return;
  gw_document_gather_events (document, events);
  gw_document_gather_world_events (document, events);
}

static void
gather_built_in (const GwProgram *program, GHashTable *events)
{
  const GwNamesSpec *names = gw_document_get_description (program->document)->names;

  for (const GwEventSpec *spec = names != NULL ? names->events : NULL;
       spec != NULL && spec->name != NULL; spec++)
    {
      g_hash_table_add (events, g_strdup (spec->name));
      for (guint i = 0; spec->of_node && i < program->parts->len; i++)
        g_hash_table_add (events,
                          g_strconcat (spec->name, ".",
                                       ((const GwPart *) program->parts->pdata[i])->label, NULL));
    }
}

static GHashTable *
gather_events (const GwScenario *scenario, const GwWorld *world)
{
  static const char *const verbs[] = { "touch", "enter", "leave" };
  GHashTable *events = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) programs = gw_cast_list_programs (&(GwCast){ world });
  g_autoptr (GPtrArray) blueprints = gw_cast_list_blueprints (&(GwCast){ world });
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  gw_context_gather_world_events (world->context, events);
  for (guint i = 0; i < blueprints->len; i++)
    for (guint j = 0; j < G_N_ELEMENTS (verbs); j++)
      g_hash_table_add (
          events, gw_object_name_event (((const GwBlueprint *) blueprints->pdata[i])->body.object,
                                        verbs[j]));

  for (guint i = 0; i < programs->len; i++)
    {
      const GwProgram *program = programs->pdata[i];

      gather_from_document (program->document, seen, events);
      gather_built_in (program, events);
      for (guint j = 0; j < program->scope->n_listed_libraries; j++)
        gather_from_document (((const GwLibrary *) program->scope->libraries->pdata[j])->document,
                              seen, events);
    }

  GW_FOR_EACH_ITEM (const GwCue, cue, scenario->cues)
    if (cue->kind == GW_INPUT_EVENT && cue->name != NULL)
      g_hash_table_add (events, g_strdup (cue->name));
  return events;
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (a, b);
}

gboolean
gw_scenario_check_event (const GwScenario *scenario,
                         const GwWorld *world,
                         const char *event,
                         GError **error)
{
  g_autoptr (GHashTable) events = gather_events (scenario, world);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (events), compare_texts);
  g_autoptr (GPtrArray) broader = g_ptr_array_new_with_free_func (g_free);
  GwSpelling spelling = { event };
  g_autofree char *message = NULL;

  for (const GList *link = names; link != NULL; link = link->next)
    if (gw_event_is_within (link->data, event))
      return TRUE;

  for (const GList *link = names; link != NULL; link = link->next)
    {
      const char *name = link->data;

      gw_spelling_offer (&spelling, name);
      for (const char *dot = name; (dot = strchr (dot, '.')) != NULL; dot++)
        {
          g_ptr_array_add (broader, g_strndup (name, dot - name));
          gw_spelling_offer (&spelling, broader->pdata[broader->len - 1]);
        }
    }
  message = gw_spelling_explain (&spelling, _ ("nothing in the level sends or hears “%s”"), event);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

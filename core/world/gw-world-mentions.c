/* Checks the objects and the types that a world's behaviours name. */

#include "world/gw-population.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-library.h"
#include "expr/gw-scope.h"
#include "project/gw-spawns.h"

typedef struct
{
  GwCensus *census;
  GPtrArray *programs;
  GHashTable *seen; /* programs and documents */
} Walk;

static void
read_spawned_types (Walk *walk, GwDocument *document)
{
  g_autoptr (GArray) spawns =
      g_hash_table_add (walk->seen, document) ? gw_document_list_spawns (document) : NULL;

  for (guint i = 0; spawns != NULL && i < spawns->len; i++)
    {
      const GwMention *spawn = &g_array_index (spawns, GwMention, i);
      const GwBlueprint *type = gw_census_get_type (walk->census, spawn->name);

      if (type->error != NULL)
        gw_problems_add (walk->census->problems, GW_SEVERITY_ERROR, spawn->node, spawn->attribute,
                         "%s", type->error);
    }
}

static void
add_program (Walk *walk, GwProgram *program)
{
  if (program == NULL || !g_hash_table_add (walk->seen, program))
    return;

  g_ptr_array_add (walk->programs, program);
  read_spawned_types (walk, program->document);
  for (guint i = 0; i < program->scope->n_listed_libraries; i++)
    read_spawned_types (walk, ((const GwLibrary *) program->scope->libraries->pdata[i])->document);
  for (guint i = 0; i < program->calls->len; i++)
    add_program (walk, ((const GwCall *) program->calls->pdata[i])->program);
}

/* A game may add the object later, so only a likely slip of the pen is an error. */
static void
check_object_name (GwCensus *census, const GwMention *mention)
{
  GwWorld *world = census->world;
  const GwNamesakes *namesakes = gw_world_get_namesakes (world, mention->name);
  const GPtrArray *blueprints = world->population->blueprints;
  GwSpelling spelling = { mention->name };
  g_autofree char *level = NULL;
  g_autofree char *message = NULL;

  if (namesakes->is_known)
    return;
  if (namesakes == gw_world_get_namesakes (world, GW_PLAYER))
    {
      world->population->names_player = TRUE;
      return;
    }

  gw_spelling_offer (&spelling, GW_PLAYER);
  for (guint i = 0; i < blueprints->len; i++)
    {
      const GwObject *object = ((const GwBlueprint *) blueprints->pdata[i])->body.object;

      if (object == NULL)
        continue;
      gw_spelling_offer (&spelling, object->name);
      gw_spelling_offer (&spelling, object->class_name);
    }
  level = g_filename_display_basename (gw_document_get_path (world->level->document));
  message = gw_spelling_explain (
      &spelling, _ ("“%s” is not a variable, nor the name or class of an object in %s"),
      mention->name, level);
  gw_problems_add (census->problems,
                   spelling.best != NULL ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING, mention->node,
                   mention->attribute, "%s", message);
}

void
gw_census_follow_mentions (GwCensus *census)
{
  const GPtrArray *blueprints = census->world->population->blueprints;
  g_autoptr (GPtrArray) programs = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Walk walk = { census, programs, seen };

  /* The types that are found join the blueprints. */
  for (guint i = 0; i < blueprints->len; i++)
    add_program (&walk, ((const GwBlueprint *) blueprints->pdata[i])->program);

  for (guint i = 0; i < programs->len; i++)
    {
      const GArray *names = ((const GwProgram *) programs->pdata[i])->object_names;

      for (guint j = 0; j < names->len; j++)
        check_object_name (census, &g_array_index (names, GwMention, j));
    }
}

gboolean
gw_world_lacks_player (const GwWorld *world)
{
  return world->population->names_player && gw_world_get_player (world) == 0;
}

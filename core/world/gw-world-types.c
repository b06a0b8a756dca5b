/* The agent types that a world can spawn, and the temporary player. */

#include "world/gw-population.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "level/gw-agent-types.h"
#include "project/gw-project.h"
#include "project/gw-spawns.h"

/* Among the characters, where there are any, so that they hide each other as those do. */
static int
rate_layer (const GwLayer *layer)
{
  if (layer->kind != GW_LAYER_OBJECTS || !layer->visible || gw_layer_is_collision (layer))
    return 0;
  for (guint i = 0; i < layer->objects->len; i++)
    if (gw_object_find_property (layer->objects->pdata[i], GW_PROPERTY_BEHAVIOUR) != NULL)
      return 2;
  return 1;
}

void
gw_world_choose_spawn_layer (GwWorld *world)
{
  GwPopulation *population = world->population;
  int best = 1;

  population->spare_layer = (GwLayer){ .kind = GW_LAYER_OBJECTS,
                                       .name = "",
                                       .visible = TRUE,
                                       .opacity = 1,
                                       .objects = g_ptr_array_new () };
  population->spawn_layer = &population->spare_layer;
  for (guint i = 0; i < world->level->layers->len; i++)
    {
      int rating = rate_layer (world->level->layers->pdata[i]);

      if (rating >= best)
        population->spawn_layer = world->level->layers->pdata[i];
      best = MAX (best, rating);
    }
}

const GwLayer *
gw_world_get_spawn_layer (const GwWorld *world)
{
  return world->population->spawn_layer;
}

/* Reads an <object> as if the level held it, so that it takes the same values as one that is
 * placed. Messages about it name `path`. */
static GwBlueprint *
place (GwCensus *census, const char *type, const char *path, const char *xml)
{
  GwWorld *world = census->world;
  GwPopulation *population = world->population;
  GwDocument *placing = gw_document_parse_text (world->context, path, xml, NULL);
  GwObject *object = NULL;
  GwBlueprint *blueprint;

  population->reader.problems = census->problems;
  if (placing != NULL)
    object = gw_object_read (&population->reader, world->level, population->spawn_layer,
                             gw_document_get_root (placing));
  population->reader.problems = NULL;

  blueprint = gw_blueprint_new (world, object, type);
  blueprint->placing = placing;
  return blueprint;
}

static char *
write_object (const char *path, const char *name)
{
  g_autofree char *file = g_path_get_basename (path);

  return name != NULL ? g_markup_printf_escaped ("<object template='%s' name='%s'/>", file, name)
                      : g_markup_printf_escaped ("<object template='%s'/>", file);
}

static GwBlueprint *
read_type (GwCensus *outer, const char *type, const char *path, GError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwCensus census = { outer->world, problems, outer->programs };
  g_autofree char *xml = write_object (path, NULL);
  GwBlueprint *blueprint;

  if (gw_type_open (census.world->context, path, error) == NULL)
    return gw_blueprint_new (census.world, NULL, type);

  blueprint = place (&census, type, path, xml);
  if (blueprint->body.object == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("it cannot be read"));
      return blueprint;
    }
  gw_blueprint_read (blueprint, &census);
  gw_problems_add_all (outer->problems, problems);
  gw_problems_propagate (problems, error);
  return blueprint;
}

const GwBlueprint *
gw_census_get_type (GwCensus *census, const char *file)
{
  GwWorld *world = census->world;
  GHashTable *by_type = world->population->by_type;
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = gw_spawn_get_folder (world->level->document);
  g_autofree char *path = gw_spawn_resolve (world->level->document, file, &error);
  g_autofree char *relative = path != NULL ? gw_file_make_relative (path, folder) : NULL;
  const char *type = gw_context_intern (world->context, relative != NULL ? relative : file);
  GwBlueprint *blueprint = g_hash_table_lookup (by_type, type);

  if (blueprint == NULL)
    {
      blueprint = path != NULL ? read_type (census, type, path, &error)
                               : gw_blueprint_new (world, NULL, type);
      blueprint->error = error != NULL ? gw_spawn_explain (file, error) : NULL;
    }

  g_hash_table_insert (by_type, (gpointer) type, blueprint);
  g_hash_table_insert (by_type, (gpointer) gw_context_intern (world->context, file), blueprint);
  return blueprint;
}

const GwBlueprint *
gw_world_get_type (GwWorld *world, const char *file)
{
  const GwBlueprint *known = g_hash_table_lookup (world->population->by_type, file);
  g_auto (GwCensus) census = { NULL };

  if (known != NULL)
    return known;
  gw_census_init (&census, world, NULL);
  return gw_census_get_type (&census, file);
}

/* With no `path`, it is a point. */
static GwBlueprint *
place_stranger (
    GwCensus *census, const char *type, const char *path, const char *name, const char *class_name)
{
  g_autofree char *file = path != NULL ? g_path_get_basename (path) : NULL;
  g_autofree char *xml =
      path != NULL ? g_markup_printf_escaped ("<object template='%s' name='%s'/>", file, name)
                   : g_markup_printf_escaped ("<object name='%s' type='%s'><point/></object>", name,
                                              class_name);
  GwBlueprint *blueprint =
      place (census, type,
             path != NULL ? path : gw_document_get_path (census->world->level->document), xml);

  if (blueprint->body.object != NULL)
    return blueprint;
  g_ptr_array_remove (census->world->population->blueprints, blueprint);
  return NULL;
}

GwBlueprint *
gw_world_add_stranger (
    GwWorld *world, const char *type, const char *path, const char *name, const char *class_name)
{
  g_auto (GwCensus) census = { NULL };
  GwBlueprint *blueprint = NULL;

  gw_census_init (&census, world, NULL);
  if (path != NULL && gw_type_open (world->context, path, NULL) != NULL)
    blueprint = place_stranger (&census, type, path, name, class_name);
  if (blueprint == NULL)
    blueprint = place_stranger (&census, type, NULL, name, class_name);
  /* XML cannot hold every name. */
  if (blueprint == NULL)
    blueprint = place_stranger (&census, type, NULL, "", "");
  gw_blueprint_read (blueprint, &census);
  g_hash_table_insert (world->population->by_type, (gpointer) type, blueprint);
  return blueprint;
}

static GwBlueprint *
place_player (GwCensus *census)
{
  GwWorld *world = census->world;
  g_autofree char *path = gw_context_get_player_type (world->context);
  g_autofree char *xml = path != NULL ? write_object (path, GW_PLAYER) : NULL;
  g_autoptr (GError) error = NULL;
  GwBlueprint *blueprint = NULL;

  if (path != NULL && gw_type_open (world->context, path, &error) != NULL)
    blueprint = place (census, GW_PLAYER, path, xml);
  else if (path != NULL)
    gw_problems_add (census->problems, GW_SEVERITY_ERROR,
                     gw_document_get_root (gw_context_get_project (world->context)), NULL,
                     _ ("the player’s type cannot be used: %s"), error->message);

  if (blueprint != NULL && blueprint->body.object != NULL)
    return blueprint;
  if (blueprint != NULL)
    g_ptr_array_remove (world->population->blueprints, blueprint);
  return place (census, GW_PLAYER, gw_document_get_path (world->level->document),
                "<object name='" GW_PLAYER "'><point/></object>");
}

GwBlueprint *
gw_census_add_player (GwCensus *census)
{
  GwPopulation *population = census->world->population;

  population->temporary_player = place_player (census);
  if (population->player == NULL)
    population->player = population->temporary_player;
  return population->temporary_player;
}

GwBlueprint *
gw_world_get_temporary_player (GwWorld *world)
{
  g_autoptr (GwProblems) problems = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GwCensus) census = { NULL };
  GwBlueprint *player = world->population->temporary_player;

  if (player != NULL)
    return player;

  problems = gw_problems_new ();
  gw_census_init (&census, world, problems);
  player = gw_census_add_player (&census);
  gw_blueprint_read (player, &census);
  if (!gw_problems_propagate (problems, &error))
    player->error = g_strdup (error->message);
  return player;
}

/* Takes the commonest edits into a world without making it anew. */

#include <string.h>

#include "behaviour/gw-succession.h"
#include "level/grid/gw-rules.h"
#include "level/grid/gw-walkability.h"
#include "level/gw-layer-tiles.h"
#include "level/gw-level-link.h"
#include "project/gw-project.h"
#include "world/crowd/gw-crowd-private.h"
#include "world/edits/gw-heirs.h"
#include "world/gw-looks.h"
#include "world/gw-tile-changes.h"
#include "world/motion/gw-wayfinding.h"
#include "world/senses/gw-senses-private.h"

/* ---- Cells ---- */

/* An index, or -1. */
static int
find_layer (const GwLevel *level, const GwNode *cells)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->data != NULL && gw_node_is_within (cells, layer->data))
        return (int) i;
    }
  return -1;
}

static void
list_painted_areas (GwWorld *world, const GArray *runs, GArray *areas)
{
  for (guint i = 0; i < runs->len; i++)
    {
      const GwCellRun *run = &g_array_index (runs, GwCellRun, i);
      GwCell last = { run->first.x + run->length - 1, run->first.y };
      GwRect area =
          gw_change_get_area (&(GwChange){ GW_CHANGE_CELLS, run->node, run->first, last });
      int layer = find_layer (world->level, run->node);

      if (layer < 0)
        continue;
      gw_world_drop_tile_changes (world, layer, &area);
      g_array_append_val (areas, area);
    }
}

void
gw_world_take_painted_cells (GwWorld *world, const GwEdit *edit, gboolean updates_grids)
{
  g_autoptr (GArray) areas = g_array_new (FALSE, FALSE, sizeof (GwRect));

  for (guint i = 0; i < edit->differences->len; i++)
    list_painted_areas (world, ((const GwDifference *) edit->differences->pdata[i])->runs, areas);

  for (guint i = 0; updates_grids && areas->len > 0 && i < world->grids->len; i++)
    {
      gw_grid_rebase (world->grids->pdata[i], world->level, gw_world_get_changed_level (world),
                      areas);
      gw_world_take_in_edits (world, world->grids->pdata[i]);
    }
  gw_world_update_grids (world);
}

/* ---- Which edits will do ---- */

static gboolean
has_stem (const char *name, const char *stem)
{
  gsize length = strlen (stem);

  return g_ascii_strncasecmp (name, stem, length) == 0 &&
         (name[length] == '\0' || name[length] == '.');
}

/* Whether nothing is made from it but a blueprint's numbers and starting values. */
static gboolean
is_plain (const GwRevaluing *property, const GwRules *rules)
{
  static const char *const stems[] = {
    GW_PROPERTY_BEHAVIOUR, GW_PROPERTY_MOVER, GW_PROPERTY_ROUTE,     GW_PROPERTY_FACING,
    GW_PROPERTY_RADIUS,    GW_PROPERTY_MODE,  GW_PROPERTY_WAIT,      GW_PROPERTY_FACE,
    GW_PROPERTY_SIZE,      GW_PROPERTY_COST,  GW_PROPERTY_BOTH_WAYS,
  };
  const char *name = property->name;

  if (!gw_node_is (property->owner, "object") ||
      gw_sprite_name_parse (name, NULL, &(GwFacing){ 0 }))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (stems); i++)
    if (has_stem (name, stems[i]))
      return FALSE;
  for (guint i = 0; i < rules->list->len; i++)
    {
      const GwRule *rule = rules->list->pdata[i];
      GStrv lists[] = { rule->properties, rule->unless, rule->from };

      for (guint j = 0; j < G_N_ELEMENTS (lists); j++)
        if (lists[j] != NULL && gw_names_hold (lists[j], name))
          return FALSE;
    }
  return TRUE;
}

static gboolean
is_only_plain_changes (GwWorld *world, const GwEdit *edit)
{
  g_autoptr (GwRules) rules = gw_rules_read (world->context, world->level->document, NULL);

  for (guint i = 0; i < edit->differences->len; i++)
    {
      const GwDifference *difference = edit->differences->pdata[i];

      if (gw_document_classify (difference->document) == GW_FILE_BEHAVIOUR)
        continue;
      if (difference->is_reshaped)
        return FALSE;
      for (guint j = 0; j < difference->revalued->len; j++)
        if (!is_plain (&g_array_index (difference->revalued, GwRevaluing, j), rules))
          return FALSE;
      for (guint j = 0; j < difference->moved->len; j++)
        if (!gw_world_can_take_move (world, difference->moved->pdata[j]))
          return FALSE;
    }
  return TRUE;
}

/* An agent has room for just so many. */
static gboolean
has_as_many_variables (const GwProgram *old)
{
  g_autoptr (GwProgram) program = gw_program_compile (old->document, NULL, NULL);

  return program == NULL || program->variables->len == old->variables->len;
}

gboolean
gw_world_can_refit (GwWorld *world, GwEdit *edit)
{
  const GPtrArray *blueprints = world->population->blueprints;
  g_autoptr (GHashTable) seen = NULL;

  if (gw_edit_is_only_cells (edit))
    return TRUE;
  if (edit->in_project || (edit->in_level && !is_only_plain_changes (world, edit)))
    return FALSE;

  seen = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < blueprints->len; i++)
    {
      const GwBlueprint *blueprint = blueprints->pdata[i];
      GwProgram *program = blueprint->program;

      if (blueprint->error != NULL ||
          (program != NULL && g_hash_table_add (seen, program) && gw_edit_touches (edit, program) &&
           !has_as_many_variables (program)))
        return FALSE;
    }
  return TRUE;
}

/* ---- Blueprints ---- */

static GHashTable *
list_revalued_owners (const GwEdit *edit)
{
  GHashTable *owners = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < edit->differences->len; i++)
    {
      const GArray *list = ((const GwDifference *) edit->differences->pdata[i])->revalued;

      for (guint j = 0; j < list->len; j++)
        g_hash_table_add (owners, g_array_index (list, GwRevaluing, j).owner);
    }
  return owners;
}

static gboolean
is_out_of_date (const GwBlueprint *blueprint, GwEdit *edit, GHashTable *revalued)
{
  const GwObject *object = blueprint->body.object;

  return (blueprint->program != NULL && gw_edit_touches (edit, blueprint->program)) ||
         g_hash_table_contains (revalued, object->node) ||
         g_hash_table_contains (revalued, object->template_node) ||
         g_hash_table_contains (revalued, object->class_type);
}

/* The numbers that have not changed in play follow the blueprint. */
static void
retune (GwWorld *world, GwBody *body, const GwBody *before)
{
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);

  for (guint i = 0; i < n_properties; i++)
    if (properties[i].kind != GW_BODY_DIRECTION)
      {
        GwValue now = gw_body_get_value (body, &properties[i]);
        GwValue old = gw_body_get_value (before, &properties[i]);
        GwValue new = gw_body_get_value (&body->blueprint->body, &properties[i]);

        if (gw_value_equal (&now, &old))
          gw_body_set_value (body, &properties[i], &new);
      }
  /* A shape with a speed is a character, and not a region. */
  gw_area_detach (world, body);
  gw_area_attach (world, body);
  GW_FOR_EACH_ASPECT (aspect, tune_body)
    aspect->tune_body (world, body);
}

/* Gives the body that each had before, by blueprint. */
static GHashTable *
read_blueprints_again (GwWorld *world, GwEdit *edit)
{
  const GPtrArray *blueprints = world->population->blueprints;
  g_autoptr (GHashTable) revalued = list_revalued_owners (edit);
  GHashTable *befores = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_auto (GwCensus) census = { NULL };

  gw_census_init (&census, world, NULL);
  for (guint i = 0; i < blueprints->len; i++)
    {
      GwBlueprint *blueprint = blueprints->pdata[i];

      if (!is_out_of_date (blueprint, edit, revalued))
        continue;
      g_hash_table_insert (befores, blueprint, g_memdup2 (&blueprint->body, sizeof (GwBody)));
      gw_blueprint_forget (blueprint);
      gw_blueprint_read (blueprint, &census);
    }
  world->population->names_player = FALSE;
  gw_census_follow_mentions (&census);
  return befores;
}

static void
move_objects (GwWorld *world, const GwEdit *edit)
{
  for (guint i = 0; i < edit->differences->len; i++)
    {
      const GwDifference *difference = edit->differences->pdata[i];

      for (guint j = 0;
           difference->document == world->level->document && j < difference->moved->len; j++)
        gw_world_take_move (world, difference->moved->pdata[j]);
    }
}

void
gw_world_refit (GwWorld *world, GwEdit *edit, gboolean carries_on)
{
  g_autoptr (GwHeirs) heirs = NULL;
  g_autoptr (GHashTable) befores = NULL;

  gw_world_take_painted_cells (world, edit, TRUE);
  if (gw_edit_is_only_cells (edit))
    return;

  heirs = carries_on ? gw_heirs_new (world, edit, TRUE) : NULL;
  move_objects (world, edit);
  befores = read_blueprints_again (world, edit);
  g_hash_table_remove_all (world->senses->readings);
  GW_FOR_EACH_BODY (body, world)
    {
      const GwBody *before = g_hash_table_lookup (befores, body->blueprint);

      if (before != NULL)
        retune (world, body, before);
      if (body->agent != NULL && body->agent->program != body->blueprint->program &&
          gw_edit_touches (edit, body->agent->program))
        gw_agent_reprogram (body->agent, body->blueprint->program);
    }
  if (heirs != NULL)
    gw_heirs_resume (heirs);
}

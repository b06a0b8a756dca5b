/* Reads what an object's properties say about its body and its agent. */

#include "world/gw-population.h"

#include <glib/gi18n-lib.h>

#include "level/grid/gw-rules.h"
#include "play/gw-driver.h"

void
gw_census_init (GwCensus *census, GwWorld *world, GwProblems *problems)
{
  *census = (GwCensus){ world, problems };
  census->programs =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gw_program_unref);
}

void
gw_census_clear (GwCensus *census)
{
  g_clear_pointer (&census->programs, g_hash_table_unref);
}

static GwNamesakes *
claim_name (GwWorld *world, const char *name)
{
  GwNamesakes *namesakes = *name != '\0' ? gw_world_get_namesakes (world, name) : NULL;

  if (namesakes != NULL)
    namesakes->is_known = TRUE;
  return namesakes;
}

void
gw_blueprint_forget (GwBlueprint *blueprint)
{
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);

  g_clear_pointer (&blueprint->values, g_array_unref);
  g_clear_pointer (&blueprint->program, gw_program_unref);
  for (guint i = 0; i < n_properties; i++)
    {
      GwValue value = properties[i].kind == GW_BODY_BOOLEAN
                          ? gw_value_boolean (properties[i].fallback != 0)
                          : gw_value_number (properties[i].fallback);

      gw_body_set_value (&blueprint->body, &properties[i], &value);
    }
}

void
gw_blueprint_place (GwBlueprint *blueprint, const GwLevel *level)
{
  GwBody *body = &blueprint->body;
  const GwObject *object = body->object;

  body->home = body->previous = body->position = gw_object_get_position (level, object);
  g_clear_pointer (&body->points, g_array_unref);
  if (object->shape == GW_OBJECT_POLYGON || object->shape == GW_OBJECT_POLYLINE)
    {
      body->points = gw_object_get_outline (object);
      for (guint i = 0; i < body->points->len; i++)
        g_array_index (body->points, GwPoint, i) =
            gw_level_pixels_to_cells (level, g_array_index (body->points, GwPoint, i));
    }
}

GwBlueprint *
gw_blueprint_new (GwWorld *world, const GwObject *object, const char *type)
{
  GwBlueprint *blueprint = g_new0 (GwBlueprint, 1);
  GwBody *body = &blueprint->body;

  g_ptr_array_add (world->population->blueprints, blueprint);
  blueprint->type = type;
  blueprint->size = 1;
  if (object == NULL)
    return blueprint;

  blueprint->name = claim_name (world, object->name);
  blueprint->class_name = claim_name (world, object->class_name);
  body->blueprint = blueprint;
  body->object = object;
  gw_blueprint_place (blueprint, world->level);
  gw_blueprint_forget (blueprint);
  return blueprint;
}

void
gw_blueprint_free (GwBlueprint *blueprint)
{
  g_clear_pointer (&blueprint->body.points, g_array_unref);
  g_clear_pointer (&blueprint->values, g_array_unref);
  gw_program_unref (blueprint->program);
  if (blueprint->placing != NULL)
    {
      gw_object_free ((GwObject *) blueprint->body.object);
      gw_document_free (blueprint->placing);
    }
  g_free (blueprint->error);
  g_free (blueprint);
}

static GwProgram *
find_behaviour (GwCensus *census, const GwNode *property)
{
  g_autofree char *path =
      gw_document_resolve (gw_node_get_document (property), gw_property_get_value (property));
  g_autoptr (GError) error = NULL;
  GwDocument *document;
  gpointer program = NULL;

  if (g_hash_table_lookup_extended (census->programs, path, NULL, &program))
    return program;

  document = gw_context_open (census->world->context, path, &error);
  if (g_error_matches (error, GW_ERROR, GW_ERROR_NOT_FOUND))
    {
      gw_problems_add (census->problems, GW_SEVERITY_ERROR, property, "value",
                       _ ("the behaviour “%s” is missing"), gw_property_get_value (property));
      return NULL;
    }

  if (document == NULL)
    gw_problems_add_error (census->problems, path, error);
  else
    program = gw_program_compile (document, NULL, census->problems);
  g_hash_table_insert (census->programs, g_steal_pointer (&path), program);
  return program;
}

/* Most agents name the file that the one before them did. */
static GwProgram *
load_behaviour (GwCensus *census, const GwNode *property)
{
  const GwNode *last = census->last_behaviour;

  if (census->last_program == NULL ||
      gw_node_get_document (last) != gw_node_get_document (property) ||
      !g_str_equal (gw_property_get_value (last), gw_property_get_value (property)))
    census->last_program = find_behaviour (census, property);
  census->last_behaviour = property;
  return census->last_program;
}

/* `problems` is NULL where the property may be the game's own. */
static void
read_body_property (GwBody *body, const GwBodyProperty *spec, GwProblems *problems)
{
  const GwNode *property = gw_object_find_property (body->object, spec->name);
  g_autoptr (GError) error = NULL;
  GwValue value;

  if (property == NULL)
    return;
  if (gw_body_property_parse (spec, gw_property_get_value (property), &value, &error))
    gw_body_set_value (body, spec, &value);
  else
    gw_problems_add (problems, GW_SEVERITY_ERROR, property, "value", "%s", error->message);
}

/* An object's id, as Tiled writes it, or its name, as people type it. */
const GwBlueprint *
gw_census_read_reference (GwCensus *census, const GwNode *property)
{
  const char *text = gw_property_get_value (property);
  const GwBlueprint *object;
  guint64 id;

  if (text == NULL || *text == '\0' || g_str_equal (text, "0") ||
      g_ascii_strcasecmp (text, "nobody") == 0)
    return NULL;

  if (g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &id, NULL))
    object = g_hash_table_lookup (census->world->population->by_key, GUINT_TO_POINTER (id));
  else
    {
      const GwNamesakes *namesakes = gw_world_get_namesakes (census->world, text);

      object =
          namesakes->first_by_name != NULL ? namesakes->first_by_name : namesakes->first_by_class;
    }

  if (object == NULL)
    gw_problems_add (census->problems, GW_SEVERITY_ERROR, property, "value",
                     _ ("%s refers to the object “%s”, which is not in the level"),
                     gw_node_get (property, "name"), text);
  return object;
}

static int
find_in_any_case (const GwProgram *program, const char *name)
{
  for (guint i = 0; i < program->variables->len; i++)
    if (g_ascii_strcasecmp (((const GwVariable *) program->variables->pdata[i])->name, name) == 0)
      return (int) i;
  return -1;
}

/* Games keep properties of their own on objects, so only a near miss is worth a word. */
static int
match_variable (GwCensus *census, const GwProgram *program, const GwNode *property)
{
  GwSpelling spelling = { gw_node_get (property, "name") };
  int index = spelling.typed != NULL ? gw_program_find_variable (program, spelling.typed) : -1;
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);
  g_autofree char *message = NULL;

  if (spelling.typed == NULL || index >= 0)
    return index;
  if (gw_is_body_property (spelling.typed))
    return find_in_any_case (program, spelling.typed);

  for (guint i = 0; i < program->variables->len; i++)
    gw_spelling_offer (&spelling, ((const GwVariable *) program->variables->pdata[i])->name);
  if (spelling.best != NULL && spelling.distance == 0)
    return gw_program_find_variable (program, spelling.best);

  gw_spelling_offer (&spelling, GW_PROPERTY_BEHAVIOUR);
  gw_spelling_offer (&spelling, GW_PROPERTY_ROUTE);
  gw_spelling_offer (&spelling, GW_PROPERTY_MOVER);
  gw_spelling_offer (&spelling, GW_PROPERTY_SIZE);
  for (guint i = 0; i < n_properties; i++)
    gw_spelling_offer (&spelling, properties[i].name);
  if (spelling.best == NULL)
    return -1;

  message =
      gw_spelling_explain (&spelling, _ ("the property “%s” sets no variable"), spelling.typed);
  gw_problems_add (census->problems, GW_SEVERITY_WARNING, property, "name", "%s", message);
  return -1;
}

gboolean
gw_census_read_value (GwCensus *census,
                      const GwNode *property,
                      const GwVariable *variable,
                      GwStartingValue *start)
{
  GwContext *context = census->world->context;
  g_autoptr (GError) error = NULL;
  GwValue parsed;

  if (variable->initial.type == GW_TYPE_OBJECT)
    {
      start->value = gw_value_object (0);
      start->object = gw_census_read_reference (census, property);
      return TRUE;
    }
  if (gw_value_parse (context, variable->initial.type, gw_property_get_value (property), &parsed,
                      &error) &&
      gw_variable_assign (variable, context, &parsed, &start->value, &error))
    return TRUE;

  gw_problems_add (census->problems, GW_SEVERITY_ERROR, property, "value", "%s: %s", variable->name,
                   error->message);
  return FALSE;
}

GwValue
gw_starting_value_get (const GwStartingValue *start)
{
  return start->object != NULL ? gw_value_object (start->object->id) : start->value;
}

static void
read_variable (GwCensus *census, GwBlueprint *blueprint, const GwNode *property)
{
  int index = match_variable (census, blueprint->program, property);
  const GwVariable *variable = index >= 0 ? blueprint->program->variables->pdata[index] : NULL;
  GwStartingValue start = { index };

  if (variable != NULL && variable->shared)
    gw_problems_add (census->problems, GW_SEVERITY_WARNING, property, "name",
                     _ ("“%s” is shared by the whole level, so only a property of the map sets it"),
                     variable->name);
  else if (variable != NULL && gw_census_read_value (census, property, variable, &start))
    g_array_append_val (blueprint->values, start);
}

/* A kind that no rule names walks as everyone does, so only a near miss is worth a word. */
static void
read_mover (GwCensus *census, GwBlueprint *blueprint)
{
  const GwNode *property = gw_object_find_property (blueprint->body.object, GW_PROPERTY_MOVER);
  GwSpelling spelling = { gw_property_get_value (property) };
  GStrv movers = census->world->movers;
  g_autofree char *message = NULL;

  for (guint i = 0; property != NULL && movers[i] != NULL; i++)
    {
      if (gw_names_hold ((char *[]){ movers[i], NULL }, spelling.typed))
        {
          blueprint->body.mover = gw_context_intern (census->world->context, spelling.typed);
          blueprint->grid = i + 1;
          return;
        }
      gw_spelling_offer (&spelling, movers[i]);
    }
  if (spelling.best == NULL)
    return;

  message = gw_spelling_explain (&spelling, _ ("no rule names the mover “%s”"), spelling.typed);
  gw_problems_add (census->problems, GW_SEVERITY_WARNING, property, "value", "%s", message);
}

/* It comes before the radius, whose default it widens. */
static void
read_size (GwBlueprint *blueprint, GwProblems *problems)
{
  blueprint->size = gw_object_read_size (blueprint->body.object, problems);
  blueprint->body.radius = gw_size_get_default_radius (blueprint->size);
}

static void
warn_of_near_behaviour (GwCensus *census, const GwObject *object)
{
  const GwNode *property = gw_object_find_property (object, "behavior");

  if (property != NULL)
    gw_problems_add (census->problems, GW_SEVERITY_WARNING, property, "name",
                     _ ("to make this object an agent, name the property “%s”"),
                     GW_PROPERTY_BEHAVIOUR);
}

static void
read_agent (GwCensus *census, GwBlueprint *blueprint, const GwNode *behaviour)
{
  const GwObject *object = blueprint->body.object;
  g_autoptr (GPtrArray) properties = NULL;
  GwProgram *program;

  blueprint->route =
      gw_census_read_reference (census, gw_object_find_property (object, GW_PROPERTY_ROUTE));
  program = load_behaviour (census, behaviour);
  if (program == NULL)
    return;

  blueprint->program = gw_driver_choose_program (program, blueprint->key);
  blueprint->values = g_array_new (FALSE, FALSE, sizeof (GwStartingValue));
  properties = gw_object_list_properties (object);
  for (guint i = 0; i < properties->len; i++)
    read_variable (census, blueprint, g_ptr_array_index (properties, i));
}

void
gw_blueprint_read (GwBlueprint *blueprint, GwCensus *census)
{
  const GwNode *behaviour = gw_object_find_property (blueprint->body.object, GW_PROPERTY_BEHAVIOUR);
  gboolean is_agent = behaviour != NULL && *gw_property_get_value (behaviour) != '\0';
  gboolean moves = is_agent || blueprint == census->world->population->player;
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);

  if (behaviour == NULL)
    warn_of_near_behaviour (census, blueprint->body.object);
  if (moves)
    read_size (blueprint, is_agent ? census->problems : NULL);
  for (guint i = 0; i < n_properties; i++)
    if (moves || properties[i].kind == GW_BODY_DIRECTION)
      read_body_property (&blueprint->body, &properties[i], is_agent ? census->problems : NULL);
  if (moves)
    read_mover (census, blueprint);
  if (is_agent)
    read_agent (census, blueprint, behaviour);
}

/* Turns a level's objects into bodies and agents. */

#include "world/gw-world-private.h"

#include <glib/gi18n-lib.h>

#include "level/gw-rules.h"

/* Far above any game's need, and low enough that a tick's walk is short. */
#define MAX_BODY_NUMBER 10000

typedef struct
{
  GwWorld *world;
  GwProblems *problems;
  GHashTable *by_id;    /* the level's object ids, to GwObjectIds */
  GHashTable *programs; /* by path; NULL for one with errors */
  GHashTable *checked;  /* programs whose object names were looked for */
  GPtrArray *movers;    /* those that the rules name */
} Census;

static const char *const body_properties[] = {
  GW_PROPERTY_BEHAVIOUR, GW_PROPERTY_SPEED, GW_PROPERTY_RADIUS, GW_PROPERTY_SIGHT,
  GW_PROPERTY_ROUTE,     GW_PROPERTY_MOVER, GW_PROPERTY_CONE,   GW_PROPERTY_HEARING,
  GW_PROPERTY_REACH,     GW_PROPERTY_THINK, GW_PROPERTY_FACING, GW_PROPERTY_KEEP_APART
};

static void
index_under (GHashTable *index, const char *name, GwObjectId object)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  GArray *objects = g_hash_table_lookup (index, folded);

  if (*name == '\0')
    return;
  if (objects == NULL)
    {
      objects = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
      g_hash_table_insert (index, g_steal_pointer (&folded), objects);
    }
  g_array_append_val (objects, object);
}

static void
make_body (Census *census, const GwObject *object, GwObjectId id)
{
  GwWorld *world = census->world;
  GwBody *body = gw_world_get_body (world, id);

  *body = (GwBody){ object,
                    id,
                    .facing = { 0, 1 },
                    .speed = GW_DEFAULT_SPEED,
                    .radius = GW_DEFAULT_RADIUS,
                    .sight = GW_DEFAULT_SIGHT,
                    .cone = GW_DEFAULT_CONE,
                    .hearing = GW_DEFAULT_HEARING,
                    .reach = GW_DEFAULT_REACH,
                    .keeps_apart = TRUE };
  body->home = body->previous = body->position = gw_object_get_position (world->level, object);

  if (object->shape == GW_OBJECT_POLYGON || object->shape == GW_OBJECT_POLYLINE)
    {
      body->points = gw_object_get_outline (object);
      for (guint i = 0; i < body->points->len; i++)
        g_array_index (body->points, GwPoint, i) =
            gw_level_pixels_to_cells (world->level, g_array_index (body->points, GwPoint, i));
    }

  index_under (world->by_name, object->name, id);
  index_under (world->by_class, object->class_name, id);
  g_hash_table_insert (world->by_node, object->node, GUINT_TO_POINTER (id));
  if (!g_hash_table_contains (census->by_id, GUINT_TO_POINTER (object->id)))
    g_hash_table_insert (census->by_id, GUINT_TO_POINTER (object->id), GUINT_TO_POINTER (id));
}

static char *
explain_missing_object (const GwWorld *world, const char *name, gboolean *is_near_miss)
{
  g_autofree char *level =
      g_filename_display_basename (gw_document_get_path (world->level->document));
  GwSpelling spelling = { name };

  for (guint i = 0; i < world->n_bodies; i++)
    {
      gw_spelling_offer (&spelling, world->bodies[i].object->name);
      gw_spelling_offer (&spelling, world->bodies[i].object->class_name);
    }
  *is_near_miss = spelling.best != NULL;
  return gw_spelling_explain (
      &spelling, _ ("“%s” is not a variable, nor the name or class of an object in %s"), name,
      level);
}

/* A game may add the object later, so only a likely slip of the pen is an error. */
static void
check_object_names (Census *census, const GwProgram *program)
{
  if (!g_hash_table_add (census->checked, (gpointer) program))
    return;

  for (guint i = 0; i < program->object_names->len; i++)
    {
      const GwMention *mention = &g_array_index (program->object_names, GwMention, i);
      g_autofree char *message = NULL;
      gboolean is_near_miss;

      if (gw_world_match (census->world, mention->name) != NULL)
        continue;
      message = explain_missing_object (census->world, mention->name, &is_near_miss);
      gw_problems_add (census->problems, is_near_miss ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING,
                       mention->node, mention->attribute, "%s", message);
    }

  for (guint i = 0; i < program->calls->len; i++)
    {
      const GwCall *call = g_ptr_array_index (program->calls, i);

      if (call->program != NULL)
        check_object_names (census, call->program);
    }
}

static GwProgram *
load_behaviour (Census *census, const GwNode *property)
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
  if (program != NULL)
    check_object_names (census, program);
  g_hash_table_insert (census->programs, g_steal_pointer (&path), program);
  return program;
}

static void
read_body_number (Census *census, const GwObject *object, const char *name, double *number)
{
  const GwNode *property = gw_object_find_property (object, name);
  const char *text = gw_property_get_value (property);
  double parsed;

  if (property == NULL)
    return;
  if (gw_parse_number (text, &parsed) && parsed >= 0 && parsed <= MAX_BODY_NUMBER)
    *number = parsed;
  else
    gw_problems_add (census->problems, GW_SEVERITY_ERROR, property, "value",
                     _ ("%s must be a number from 0 to %d, not “%s”"), name, MAX_BODY_NUMBER, text);
}

/* An object's id, as Tiled writes it, or its name, as people type it. */
static GwObjectId
read_reference (Census *census, const GwNode *property)
{
  const char *text = gw_property_get_value (property);
  GwObjectId object;
  guint64 id;

  if (text == NULL || *text == '\0' || g_str_equal (text, "0") ||
      g_ascii_strcasecmp (text, "nobody") == 0)
    return 0;

  if (g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &id, NULL))
    object = GPOINTER_TO_UINT (g_hash_table_lookup (census->by_id, GUINT_TO_POINTER (id)));
  else
    object = gw_world_find_object (census->world, text);

  if (object == 0)
    gw_problems_add (census->problems, GW_SEVERITY_ERROR, property, "value",
                     _ ("%s refers to the object “%s”, which is not in the level"),
                     gw_node_get (property, "name"), text);
  return object;
}

gboolean
gw_is_body_property (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (body_properties); i++)
    if (g_ascii_strcasecmp (name, body_properties[i]) == 0)
      return TRUE;
  return FALSE;
}

/* Games keep properties of their own on objects, so only a near miss is worth a word. */
static const char *
match_variable (Census *census, const GwAgent *agent, const GwNode *property, const char *name)
{
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;

  if (gw_agent_get_variable (agent, name) != NULL)
    return name;
  for (size_t i = 0; i < gw_agent_get_n_variables (agent); i++)
    gw_spelling_offer (&spelling, gw_agent_get_variable_name (agent, i));
  if (spelling.best != NULL && spelling.distance == 0)
    return spelling.best;
  if (gw_is_body_property (name))
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (body_properties); i++)
    gw_spelling_offer (&spelling, body_properties[i]);
  if (spelling.best == NULL)
    return NULL;

  message = gw_spelling_explain (&spelling, _ ("the property “%s” sets no variable"), name);
  gw_problems_add (census->problems, GW_SEVERITY_WARNING, property, "name", "%s", message);
  return NULL;
}

static void
set_variable (Census *census, GwAgent *agent, const GwNode *property)
{
  const char *written = gw_node_get (property, "name");
  const char *name = written != NULL ? match_variable (census, agent, property, written) : NULL;
  g_autoptr (GError) error = NULL;

  if (name == NULL)
    return;

  if (gw_agent_get_variable (agent, name)->type == GW_TYPE_OBJECT)
    gw_agent_set_variable (
        agent, name, &(GwValue){ GW_TYPE_OBJECT, { .object = read_reference (census, property) } },
        NULL);
  else if (!gw_agent_parse_variable (agent, name, gw_property_get_value (property), &error))
    gw_problems_add (census->problems, GW_SEVERITY_ERROR, property, "value", "%s: %s", name,
                     error->message);
}

static void
warn_of_near_behaviour (Census *census, const GwObject *object)
{
  const GwNode *property = gw_object_find_property (object, "behavior");

  if (property != NULL)
    gw_problems_add (census->problems, GW_SEVERITY_WARNING, property, "name",
                     _ ("to make this object an agent, name the property “%s”"),
                     GW_PROPERTY_BEHAVIOUR);
}

/* A kind that no rule names walks as everyone does, so only a near miss is worth a word. */
static const char *
read_mover (Census *census, const GwObject *object)
{
  const GwNode *property = gw_object_find_property (object, GW_PROPERTY_MOVER);
  GwSpelling spelling = { gw_property_get_value (property) };
  g_autofree char *message = NULL;

  if (property == NULL || gw_names_hold ((GStrv) census->movers->pdata, spelling.typed))
    return spelling.typed;

  for (guint i = 0; i < census->movers->len; i++)
    gw_spelling_offer (&spelling, census->movers->pdata[i]);
  message = gw_spelling_explain (&spelling, _ ("no rule names the mover “%s”"), spelling.typed);
  if (spelling.best != NULL)
    gw_problems_add (census->problems, GW_SEVERITY_WARNING, property, "value", "%s", message);
  return NULL;
}

static void
make_agent (Census *census, GwObjectId id, guint64 seed)
{
  GwBody *body = gw_world_get_body (census->world, id);
  const GwNode *behaviour = gw_object_find_property (body->object, GW_PROPERTY_BEHAVIOUR);
  g_autoptr (GPtrArray) properties = NULL;
  GwProgram *program;

  if (behaviour == NULL)
    warn_of_near_behaviour (census, body->object);
  if (behaviour == NULL || *gw_property_get_value (behaviour) == '\0')
    return;

  read_body_number (census, body->object, GW_PROPERTY_SPEED, &body->speed);
  read_body_number (census, body->object, GW_PROPERTY_RADIUS, &body->radius);
  read_body_number (census, body->object, GW_PROPERTY_SIGHT, &body->sight);
  read_body_number (census, body->object, GW_PROPERTY_CONE, &body->cone);
  read_body_number (census, body->object, GW_PROPERTY_HEARING, &body->hearing);
  read_body_number (census, body->object, GW_PROPERTY_REACH, &body->reach);
  read_body_number (census, body->object, GW_PROPERTY_THINK, &body->think);
  body->mover = read_mover (census, body->object);
  body->patrol_line =
      read_reference (census, gw_object_find_property (body->object, GW_PROPERTY_ROUTE));

  program = load_behaviour (census, behaviour);
  if (program == NULL)
    return;

  body->agent = gw_agent_new (program);
  body->agent->world = census->world;
  body->agent->object = id;
  /* By the level's id, so that adding an object changes nobody else's luck. */
  gw_random_init (&body->agent->random, seed, body->object->id != 0 ? body->object->id : id);

  properties = gw_object_list_properties (body->object);
  for (guint i = 0; i < properties->len; i++)
    set_variable (census, body->agent, g_ptr_array_index (properties, i));
}

void
gw_world_populate (GwWorld *world, guint64 seed, GwProblems *problems)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) programs =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gw_program_unref);
  g_autoptr (GHashTable) checked = g_hash_table_new (NULL, NULL);
  g_autoptr (GwRules) rules = gw_rules_read (world->context, world->level->document, NULL);
  g_autoptr (GPtrArray) movers = gw_rules_list_movers (rules);
  Census census = { world, problems, by_id, programs, checked, movers };

  world->n_bodies = world->level->objects->len;
  world->bodies = g_new0 (GwBody, world->n_bodies);
  for (GwObjectId id = 1; id <= world->n_bodies; id++)
    make_body (&census, g_ptr_array_index (world->level->objects, id - 1), id);
  for (GwObjectId id = 1; id <= world->n_bodies; id++)
    make_agent (&census, id, seed);
  for (guint i = 0; i < world->n_bodies; i++)
    GW_FOR_EACH_ASPECT (aspect, add_body)
      aspect->add_body (world, &world->bodies[i], problems);
}

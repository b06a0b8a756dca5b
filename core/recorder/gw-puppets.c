#include "recorder/gw-puppets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "project/gw-project.h"
#include "world/gw-population.h"

typedef struct
{
  const GwBlueprint *blueprint;
  GwObjectId id;
} Puppet;

struct GwAliases
{
  GArray *puppets;     /* by the index of their role */
  GHashTable *objects; /* the world's ids by the game's, where they differ */
  GHashTable *aliases; /* the reverse, and for all the roles */
};

typedef struct
{
  GwWorld *world;
  GwContext *source;
  const GwTape *tape;
  GwProblems *problems;
  GHashTable *programs;  /* by their recorded paths; NULL for one that cannot be used */
  GHashTable *strangers; /* the blueprints of those who are not in the level, by their types */
  GHashTable *taken;     /* the level's blueprints that have a role */
} Casting;

GwBody *
gw_aliases_find_body (const GwWorld *world, GwObjectId alias)
{
  GwObjectId id =
      GPOINTER_TO_UINT (g_hash_table_lookup (world->aliases->objects, GUINT_TO_POINTER (alias)));

  return id - 1 < world->by_id->len ? world->by_id->pdata[id - 1] : NULL;
}

GwObjectId
gw_aliases_get_alias (const GwAliases *self, GwObjectId object)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->aliases, GUINT_TO_POINTER (object)));
}

void
gw_aliases_free (GwAliases *self)
{
  g_array_unref (self->puppets);
  g_hash_table_unref (self->objects);
  g_hash_table_unref (self->aliases);
  g_free (self);
}

static GwProgram *
compile (Casting *casting, const char *recorded)
{
  g_autofree char *path = gw_tape_find_file (casting->source, recorded);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwProblems) found = gw_problems_new ();
  GwDocument *document = NULL;
  GwProgram *program = NULL;

  if (path == NULL)
    gw_set_file_error (&error, GW_ERROR_NOT_FOUND, casting->tape->path, 0,
                       _ ("its agents ran “%s”, and the project has no such behaviour"), recorded);
  else if ((document = gw_context_open (casting->world->context, path, &error)) != NULL)
    program = gw_program_compile (document, NULL, found);

  if (document != NULL && program == NULL)
    gw_problems_propagate (found, &error);
  if (error != NULL)
    gw_problems_add_error (casting->problems, path != NULL ? path : casting->tape->path, error);
  return program;
}

/* Its agent gets all its values from the tape. */
static void
give_behaviour (Casting *casting, GwBlueprint *blueprint, const char *recorded)
{
  gpointer program = NULL;

  if (*recorded != '\0' &&
      !g_hash_table_lookup_extended (casting->programs, recorded, NULL, &program))
    g_hash_table_insert (casting->programs, (gpointer) recorded,
                         program = compile (casting, recorded));

  gw_program_unref (blueprint->program);
  blueprint->program = program != NULL ? gw_program_ref (program) : NULL;
  g_clear_pointer (&blueprint->values, g_array_unref);
  blueprint->values = g_array_new (FALSE, FALSE, sizeof (GwStartingValue));
}

/* The level's object that has the role's id, or else its name; NULL if there is none to take. */
static GwBlueprint *
find_original (const Casting *casting, const GwTapeRole *role)
{
  GwWorld *world = casting->world;
  const GwNamesakes *namesakes = gw_world_get_namesakes (world, role->name);
  const GwBlueprint *original = NULL;

  if (role->is_first && role->object <= GW_TAPE_MAX_LEVEL_OBJECT)
    original = g_hash_table_lookup (world->population->by_key, GUINT_TO_POINTER (role->object));
  else if (role->is_first)
    original = namesakes->first_by_name;
  if (original == NULL && role->is_first && namesakes == gw_world_get_namesakes (world, GW_PLAYER))
    original = world->population->player;
  return g_hash_table_contains (casting->taken, original) ? NULL : (GwBlueprint *) original;
}

static const GwBlueprint *
get_stranger (Casting *casting, const GwTapeRole *role)
{
  g_autofree char *file = g_path_get_basename (role->behaviour);
  g_autofree char *stem = g_strndup (file, strcspn (file, "."));
  g_autofree char *type_path =
      *role->type != '\0' ? gw_tape_find_file (casting->source, role->type) : NULL;
  g_autofree char *key =
      g_strjoin ("\n", role->behaviour, role->type, role->name, role->class_name, NULL);
  const char *type = gw_context_intern (casting->world->context, key);
  GwBlueprint *blueprint = g_hash_table_lookup (casting->strangers, type);

  if (blueprint == NULL)
    {
      blueprint = gw_world_add_stranger (casting->world, type, type_path, role->name,
                                         *role->class_name != '\0' ? role->class_name : stem);
      give_behaviour (casting, blueprint, role->behaviour);
      g_hash_table_insert (casting->strangers, (gpointer) type, blueprint);
    }
  return blueprint;
}

static GwObjectId
add_id (GwWorld *world)
{
  g_ptr_array_add (world->by_id, NULL);
  return world->by_id->len;
}

static void
number_level (GwWorld *world, const GwTape *tape)
{
  const GPtrArray *blueprints = world->population->blueprints;
  guint highest = 0;

  for (guint i = 0; i < world->level->objects->len; i++)
    {
      GwBlueprint *blueprint = blueprints->pdata[i];

      blueprint->id = blueprint->key <= GW_TAPE_MAX_LEVEL_OBJECT ? blueprint->key : 0;
      highest = MAX (highest, blueprint->id);
    }
  for (guint i = 0; i < tape->roles->len; i++)
    {
      const GwTapeRole *role = tape->roles->pdata[i];

      if (role->object <= GW_TAPE_MAX_LEVEL_OBJECT)
        highest = MAX (highest, role->object);
    }

  g_ptr_array_set_size (world->by_id, (int) highest);
  for (guint i = 0; i < world->level->objects->len; i++)
    if (((GwBlueprint *) blueprints->pdata[i])->id == 0)
      ((GwBlueprint *) blueprints->pdata[i])->id = add_id (world);
}

static void
cast (Casting *casting, const GwTapeRole *role)
{
  GwAliases *self = casting->world->aliases;
  GwBlueprint *original = find_original (casting, role);
  Puppet *puppet = &g_array_index (self->puppets, Puppet, role->index);

  if (original != NULL)
    {
      g_hash_table_add (casting->taken, original);
      give_behaviour (casting, original, role->behaviour);
      *puppet = (Puppet){ original, original->id };
    }
  else if (role->is_first && role->object <= GW_TAPE_MAX_LEVEL_OBJECT)
    *puppet = (Puppet){ get_stranger (casting, role), role->object };
  else
    *puppet = (Puppet){ get_stranger (casting, role), add_id (casting->world) };

  g_hash_table_insert (self->aliases, GUINT_TO_POINTER (puppet->id),
                       GUINT_TO_POINTER (role->object));
  if (role->is_first && puppet->id != role->object)
    g_hash_table_insert (self->objects, GUINT_TO_POINTER (role->object),
                         GUINT_TO_POINTER (puppet->id));
}

static void
add_body (GwWorld *world, const GwBlueprint *blueprint, GwObjectId id)
{
  GwBody *body = gw_body_new (world, blueprint, id);
  guint place = world->n_bodies - 1;

  for (; place > 0 && world->bodies[place - 1]->id > id; place--)
    world->bodies[place] = world->bodies[place - 1];
  world->bodies[place] = body;
  GW_FOR_EACH_ASPECT (aspect, add_body)
    aspect->add_body (world, body, NULL);
}

static int
get_mean_rate (const GwTape *tape, int fallback)
{
  double rate = (double) (tape->last - gw_tape_get_first (tape)) / tape->seconds;

  return tape->seconds > 0 ? (int) CLAMP (round (rate), 1, GW_MAX_TICK_RATE) : fallback;
}

void
gw_puppets_open (GwWorld *world, const GwTape *tape, GwContext *source, GwProblems *problems)
{
  g_autoptr (GHashTable) programs =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) gw_program_unref);
  g_autoptr (GHashTable) strangers = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  Casting casting = { world, source, tape, problems, programs, strangers, taken };
  GwAliases *self = g_new (GwAliases, 1);

  GW_FOR_EACH_BODY (body, world)
    gw_body_remove (world, body);
  gw_world_sweep (world);

  *self = (GwAliases){ g_array_new (FALSE, TRUE, sizeof (Puppet)), g_hash_table_new (NULL, NULL),
                       g_hash_table_new (NULL, NULL) };
  g_array_set_size (self->puppets, tape->roles->len);
  world->aliases = self;
  world->tick_rate = get_mean_rate (tape, world->tick_rate);
  number_level (world, tape);

  /* A level's id says more than a name does. */
  for (int by_name = FALSE; by_name <= TRUE; by_name++)
    for (guint i = 0; i < tape->roles->len; i++)
      if ((((GwTapeRole *) tape->roles->pdata[i])->object > GW_TAPE_MAX_LEVEL_OBJECT) == by_name)
        cast (&casting, tape->roles->pdata[i]);
  gw_world_choose_map_ids (world);

  /* The level's agents are there only while the game runs them. */
  for (guint i = 0; i < world->level->objects->len; i++)
    {
      const GwBlueprint *blueprint = world->population->blueprints->pdata[i];

      if (blueprint->program == NULL)
        add_body (world, blueprint, blueprint->id);
    }
}

GwObjectId
gw_puppets_get_id (const GwWorld *world, const GwTapeRole *role)
{
  return g_array_index (world->aliases->puppets, Puppet, role->index).id;
}

void
gw_puppets_join (GwWorld *world, const GwTapeRole *role)
{
  const Puppet *puppet = &g_array_index (world->aliases->puppets, Puppet, role->index);

  if (world->n_bodies < GW_WORLD_MAX_OBJECTS)
    add_body (world, puppet->blueprint, puppet->id);
}

void
gw_puppets_place (GwWorld *world, GwBody *body, GwPoint place, gboolean walks)
{
  GwPoint before = body->previous;
  double distance = gw_point_distance (before, place);

  if (!gw_point_is_place (place))
    return;
  gw_body_set_position (body, place);
  GW_FOR_EACH_ASPECT (aspect, place_body)
    aspect->place_body (world, body);
  if (!walks || distance < GW_TOLERANCE)
    return;

  body->previous = before;
  body->facing = gw_point_scale (gw_point_subtract (place, before), 1 / distance);
  body->walk.has_walked = TRUE;
}

void
gw_puppets_hide (GwWorld *world, GwObjectId object)
{
  GwBody *body = gw_world_get_body (world, object);

  if (body != NULL && body->agent == NULL)
    gw_body_remove (world, body);
}

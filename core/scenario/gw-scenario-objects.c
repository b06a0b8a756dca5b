#include "scenario/gw-scenario-objects.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "world/gw-population.h"

#define NOBODY "nobody"

/* Blueprints outlast their bodies, so a name means the same all through a run. */
#define FOR_EACH_BLUEPRINT(blueprint, world)                                                       \
  for (guint blueprint##_index = 0; blueprint##_index < (world)->population->blueprints->len;      \
       blueprint##_index++)                                                                        \
    for (const GwBlueprint *(blueprint) =                                                          \
             (world)->population->blueprints->pdata[blueprint##_index];                            \
         (blueprint) != NULL && (blueprint)->body.object != NULL; (blueprint) = NULL)

/* How many of those that are there at the start are meant; a name comes before a class. */
static guint
count_called (const GwWorld *world, const char *name, GwObjectId *first)
{
  const GwNamesakes *namesakes = gw_world_get_namesakes (world, name);
  gboolean by_name = namesakes->first_by_name != NULL;
  guint count = 0;

  *first = 0;
  FOR_EACH_BLUEPRINT (blueprint, world)
    if (blueprint->id != 0 && (by_name ? blueprint->name : blueprint->class_name) == namesakes &&
        count++ == 0)
      *first = blueprint->id;
  return count;
}

/* Of the objects that were not spawned, those with an id up to `most`. */
static guint
count_placed (const GwWorld *world, GwObjectId most)
{
  guint count = 0;

  FOR_EACH_BLUEPRINT (blueprint, world)
    count += blueprint->id != 0 && blueprint->id <= most;
  return count;
}

static char *
join (const GwObject *object, char mark, guint number)
{
  const char *name = object == NULL          ? ""
                     : *object->name != '\0' ? object->name
                                             : object->class_name;

  return g_strdup_printf ("%s%s%c%u", name, *name != '\0' ? " " : "", mark, number);
}

static char *
name_placed (const GwWorld *world, const GwBlueprint *blueprint)
{
  const GwObject *object = blueprint->body.object;
  const char *names[] = { blueprint == world->population->player ? GW_PLAYER : "", object->name,
                          object->class_name };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (gw_scenario_find_object (world, names[i], NULL) == blueprint->id)
      return g_strdup (names[i]);
  return join (object, '#', blueprint->key);
}

char *
gw_scenario_name_object (const GwWorld *world, GwObjectId object)
{
  if (object == 0)
    return g_strdup (NOBODY);
  FOR_EACH_BLUEPRINT (blueprint, world)
    if (blueprint->id == object)
      return name_placed (world, blueprint);
  return join (gw_world_get_object (world, object), '+', object - count_placed (world, object));
}

static char *
get_level_name (const GwWorld *world)
{
  return g_filename_display_basename (gw_document_get_path (world->level->document));
}

gboolean
gw_scenario_check_class (const GwWorld *world, const char *name, GError **error)
{
  GwSpelling spelling = { name };
  g_autofree char *level = NULL;
  g_autofree char *message = NULL;

  if (gw_world_get_namesakes (world, name)->is_known)
    return TRUE;

  FOR_EACH_BLUEPRINT (blueprint, world)
    {
      gw_spelling_offer (&spelling, blueprint->body.object->name);
      gw_spelling_offer (&spelling, blueprint->body.object->class_name);
    }
  level = get_level_name (world);
  message =
      gw_spelling_explain (&spelling, _ ("nothing in %s has the name or class “%s”"), level, name);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

/* The number after the last `mark`, or 0. */
static guint
read_number (const char *name, char mark, guint most)
{
  const char *found = strrchr (name, mark);
  guint64 number;

  return found != NULL && g_ascii_string_to_unsigned (found + 1, 10, 1, most, &number, NULL)
             ? number
             : 0;
}

static GwObjectId
find_map_id (const GwWorld *world, guint id, GError **error)
{
  g_autofree char *level = get_level_name (world);

  FOR_EACH_BLUEPRINT (blueprint, world)
    if (blueprint->type == NULL && blueprint->key == id)
      return blueprint->id;
  g_set_error (error, GW_ERROR, GW_ERROR_NOT_FOUND, _ ("%s has no object with the id %u"), level,
               id);
  return 0;
}

GwObjectId
gw_scenario_find_object (const GwWorld *world, const char *name, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (name));
  guint map_id = read_number (bare, '#', G_MAXUINT32);
  guint birth = read_number (bare, '+', GW_WORLD_MAX_IDS);
  GwObjectId first;
  guint count = count_called (world, bare, &first);
  g_autofree char *example = NULL;

  if (count == 1)
    return first;
  if (map_id != 0)
    return find_map_id (world, map_id, error);
  if (birth != 0)
    return count_placed (world, G_MAXUINT32) + birth;
  if (!gw_scenario_check_class (world, bare, error))
    return 0;

  if (count == 0)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("no “%s” is there at the start; speak of any or every one, or write “%s +1” "
                    "for the first object that is spawned"),
                 bare, bare);
  else if (error != NULL)
    {
      example = gw_scenario_name_object (world, first);
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                   _ ("“%s” means %u objects; speak of any or every one, or name one, as in “%s”"),
                   bare, count, example);
    }
  return 0;
}

char *
gw_scenario_write_value (const GwWorld *world, const GwValue *value)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];

  if (value->type == GW_TYPE_OBJECT)
    return gw_scenario_name_object (world, value->as.object);
  if (value->type == GW_TYPE_POINT)
    return g_strdup_printf ("%s, %s", gw_format_number (x, value->as.point.x),
                            gw_format_number (y, value->as.point.y));
  return gw_value_to_string (value);
}

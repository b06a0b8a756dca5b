#include "gw-meddler.h"

#include <string.h>

#include "document/gw-cells.h"
#include "world/gw-stand-ins.h"
#include "world/gw-world-tools.h"

/* What the effects that it adds wait for. */
#define POKE "poke"

#define PICK(self, array) ((array)[below ((self), G_N_ELEMENTS (array))])

struct GwMeddler
{
  GRand *chance;
  GwDocument *level;
  GPtrArray *documents;
  GPtrArray *behaviours;
  char *type; /* the name of a template, or NULL */
  guint n_made;
};

static guint
below (GwMeddler *self, guint limit)
{
  return (guint) g_rand_int_range (self->chance, 0, (gint32) limit);
}

static gpointer
pick_from (GwMeddler *self, const GPtrArray *array)
{
  return array->len > 0 ? array->pdata[below (self, array->len)] : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GwMeddler *
gw_meddler_new (GwDocument *level, GRand *chance)
{
  GwMeddler *self = g_new (GwMeddler, 1);
  g_autofree char *folder = g_path_get_dirname (gw_document_get_path (level));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  *self = (GwMeddler){ chance, level, g_ptr_array_new (), g_ptr_array_new () };
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_regex_match_simple ("\\.(tmx|tx|tsx|scxml|xml|lua)$", name, 0, 0) &&
        !g_str_has_suffix (name, ".scenario.xml"))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
      GwDocument *document = gw_context_open (gw_document_get_context (level), path, NULL);

      g_assert_nonnull (document);
      g_ptr_array_add (self->documents, document);
      if (!g_regex_match_simple ("(\\.tmx|\\.ts?x|gridwit\\.xml)$", path, 0, 0))
        g_ptr_array_add (self->behaviours, document);
      if (self->type == NULL && g_str_has_suffix (path, ".tx"))
        self->type = g_strdup (names->pdata[i]);
    }
  return self;
}

void
gw_meddler_free (GwMeddler *self)
{
  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->behaviours);
  g_free (self->type);
  g_free (self);
}

/* One with that name, or any for NULL, that has the attribute if one is given. */
static GwNode *
pick_node (GwMeddler *self, const GwDocument *document, const char *name, const char *attribute)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (document))
    if ((name == NULL || gw_node_is (node, name)) &&
        (attribute == NULL || gw_node_get (node, attribute) != NULL))
      g_ptr_array_add (nodes, node);
  return pick_from (self, nodes);
}

GwNode *
gw_meddler_pick_part (GwMeddler *self)
{
  GwDocument *document = pick_from (self, self->behaviours);
  GwNode *node = pick_node (self, document, NULL, NULL);

  return node != NULL ? node : gw_document_get_root (document);
}

/* Each of these gives FALSE if it found nothing to work on. */

static gboolean
paint (GwMeddler *self)
{
  GwNode *data = pick_node (self, self->level, "data", NULL);
  const GwCells *cells = data != NULL ? gw_node_get_cells (data, NULL) : NULL;
  guint32 gid;

  if (cells == NULL)
    return FALSE;

  gid = cells->gids[below (self, cells->width * cells->height)];
  for (guint n = 1 + below (self, 8); n > 0; n--)
    {
      int x = (int) below (self, cells->width);

      gw_node_set_cell (data, x, (int) below (self, cells->height), gid);
    }
  return TRUE;
}

static gboolean
change_number (GwMeddler *self)
{
  static const char *const attributes[] = { NULL,    "cond", "condition", "expr", "gw:action",
                                            "value", "do",   "x",         "y" };
  const char *attribute = PICK (self, attributes);
  GwDocument *document = pick_from (self, self->documents);
  GwNode *node = gw_document_is_text (document) ? gw_document_get_root (document)
                                                : pick_node (self, document, NULL, attribute);
  g_autofree char *text = gw_node_is (node, "data") && attribute == NULL
                              ? NULL
                              : g_strdup (gw_node_get (node, attribute));
  g_autoptr (GPtrArray) digits = g_ptr_array_new ();

  for (char *letter = text; letter != NULL && *letter != '\0'; letter++)
    if (g_ascii_isdigit (*letter))
      g_ptr_array_add (digits, letter);
  if (digits->len == 0)
    return FALSE;

  char *digit = pick_from (self, digits);

  *digit = (char) ('1' + below (self, 9));
  gw_node_set (node, attribute, text);
  return TRUE;
}

static gboolean
change_condition (GwMeddler *self)
{
  static const char *const wrappings[][2] = {
    { "not (", ")" },
    { "(", ") or random() < 0.05" },
    { "(", ") and time() > 3" },
    { "(", " and" },
  };
  const char *attribute = below (self, 2) ? "cond" : "condition";
  GwNode *node = pick_node (self, pick_from (self, self->behaviours), NULL, attribute);
  const char *const *wrapping = PICK (self, wrappings);
  g_autofree char *text = NULL;

  if (node == NULL)
    return FALSE;

  text = g_strconcat (wrapping[0], gw_node_get (node, attribute), wrapping[1], NULL);
  gw_node_set (node, attribute, text);
  return TRUE;
}

static GwNode *
pick_state (GwMeddler *self)
{
  return pick_node (self, pick_from (self, self->behaviours), "state", "id");
}

static gboolean
add_state (GwMeddler *self)
{
  GwNode *from = pick_state (self);
  g_autofree char *id = g_strdup_printf ("Stroll%u", ++self->n_made);
  GwNode *state, *there, *back;

  if (from == NULL)
    return FALSE;

  state = gw_node_add (gw_node_get_parent (from), "state", below (self, 2) ? from : NULL);
  gw_node_set (state, "id", id);
  gw_node_set (gw_node_add (state, "invoke", NULL), "gw:action", "wander(3)");
  back = gw_node_add (state, "transition", NULL);
  gw_node_set (back, "cond", "random() < 0.05");
  gw_node_set (back, "target", gw_node_get (from, "id"));
  there = gw_node_add (from, "transition", NULL);
  gw_node_set (there, "cond", "random() < 0.1");
  gw_node_set (there, "target", id);
  return TRUE;
}

static gboolean
remove_state (GwMeddler *self)
{
  GwNode *state = pick_state (self);
  g_autoptr (GPtrArray) doomed = g_ptr_array_new ();

  if (state == NULL)
    return FALSE;

  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (gw_node_get_document (state)))
    if (!gw_node_is_within (node, state) &&
        g_strcmp0 (gw_node_get (node, "target"), gw_node_get (state, "id")) == 0)
      g_ptr_array_add (doomed, node);
  for (guint i = 0; i < doomed->len; i++)
    gw_node_remove (doomed->pdata[i]);
  gw_node_remove (state);
  return TRUE;
}

static gboolean
add_effect (GwMeddler *self)
{
  g_autofree char *spawn = g_strdup_printf ("spawn('%s')", self->type != NULL ? self->type : "");
  const char *const effects[] = { spawn, spawn, "remove()", "noise(9)", "clear_tile(position())" };
  GwNode *state = pick_state (self);
  GwNode *transition;

  if (state == NULL)
    return FALSE;

  transition = gw_node_add (state, "transition", gw_node_get_child (state, "transition"));
  gw_node_set (transition, "event", POKE);
  gw_node_set (gw_node_add (transition, "script", NULL), NULL, PICK (self, effects));
  return TRUE;
}

static gboolean
remove_part (GwMeddler *self)
{
  GwNode *node = pick_node (self, pick_from (self, self->behaviours), NULL, NULL);

  if (node != NULL)
    gw_node_remove (node);
  return node != NULL;
}

/* Those with names are the agents and what they refer to. */
static GwNode *
pick_object (GwMeddler *self)
{
  return pick_node (self, self->level, "object", below (self, 4) > 0 ? "name" : NULL);
}

static gboolean
add_object (GwMeddler *self)
{
  GwNode *model = pick_object (self);
  GwNode *copy;

  if (model == NULL)
    return FALSE;

  copy = gw_node_add_copy (gw_node_get_parent (model), model, below (self, 2) ? model : NULL);
  gw_node_set_number (copy, "id", 1000 + ++self->n_made);
  gw_node_set_number (copy, "x", gw_node_get_number (model, "x", 0) + 16);
  return TRUE;
}

static gboolean
remove_object (GwMeddler *self)
{
  GwNode *object = pick_object (self);

  if (object != NULL)
    gw_node_remove (object);
  return object != NULL;
}

void
gw_meddler_edit (GwMeddler *self)
{
  static gboolean (*const edits[]) (GwMeddler *) = {
    paint,        paint,      change_number, change_number, change_condition, add_state,
    remove_state, add_effect, add_effect,    remove_part,   add_object,       remove_object,
  };
  GwHistory *history = gw_context_get_history (gw_document_get_context (self->level));
  gboolean (*edit) (GwMeddler *) = PICK (self, edits);

  gw_history_begin (history, "Meddle");
  /* Some edits suit few documents, and others none of this project's. */
  for (int n_tries = 1; !edit (self); n_tries++)
    if (n_tries % 20 == 0)
      edit = PICK (self, edits);
  gw_history_commit (history);
}

GwObjectId
gw_meddler_pick_agent (GwMeddler *self, const GwWorld *world)
{
  g_autoptr (GPtrArray) agents = g_ptr_array_new ();

  for (GwObjectId id = 1; id <= gw_world_get_n_objects (world); id++)
    if (gw_world_get_agent (world, id) != NULL)
      g_ptr_array_add (agents, GUINT_TO_POINTER (id));
  return GPOINTER_TO_UINT (pick_from (self, agents));
}

static GwValue
make_value (GwMeddler *self, const GwWorld *world, GwType type)
{
  const GwLevel *level = gw_world_get_level (world);
  double x = g_rand_double_range (self->chance, 0, level->bounds.width);
  double y = g_rand_double_range (self->chance, 0, level->bounds.height);

  switch (type)
    {
    case GW_TYPE_BOOLEAN:
      return gw_value_boolean (below (self, 2));
    case GW_TYPE_STRING:
      return gw_value_string ("chasing");
    case GW_TYPE_POINT:
      return gw_value_point ((GwPoint){ x, y });
    case GW_TYPE_OBJECT:
      return gw_value_object (gw_meddler_pick_agent (self, world));
    default:
      return gw_value_number (1 + below (self, 8));
    }
}

static GwInput
make_setting (GwMeddler *self, const GwWorld *world, GwObjectId object)
{
  static const char *const numbers[] = { "speed", "sight", "hearing" };
  const GwAgent *agent = gw_world_get_agent (world, object);
  guint kind = below (self, 3);
  const char *name;

  if (kind == 0 && gw_world_get_n_variables (world) > 0)
    {
      name = gw_world_get_variable_name (world, below (self, gw_world_get_n_variables (world)));
      return (GwInput){ GW_INPUT_VARIABLE, 0, name,
                        make_value (self, world, gw_world_get_variable (world, name)->type) };
    }
  if (kind == 1 && agent != NULL && gw_agent_get_n_variables (agent) > 0)
    {
      name = gw_agent_get_variable_name (agent, below (self, gw_agent_get_n_variables (agent)));
      return (GwInput){ GW_INPUT_VARIABLE, object, name,
                        make_value (self, world, gw_agent_get_variable (agent, name)->type) };
    }
  if (below (self, 4) == 0)
    return (GwInput){ GW_INPUT_VARIABLE, object, "think", gw_value_number (0.1 * below (self, 3)) };
  name = PICK (self, numbers);
  return (GwInput){ GW_INPUT_VARIABLE, object, name, make_value (self, world, GW_TYPE_NUMBER) };
}

GwInput
gw_meddler_make_input (GwMeddler *self, const GwWorld *world)
{
  static const char *const keys[] = { "up", "down", "left", "right", "interact", "whistle" };
  static const char *const events[] = { POKE, POKE, POKE, "power.on", "caught", "tagged" };
  const GPtrArray *functions = gw_world_get_game_functions (world);
  GwInput input = { GW_INPUT_KEY, gw_meddler_pick_agent (self, world) };
  const GwGameFunction *function;

  switch (below (self, 8))
    {
    case 0:
    case 1:
      input.kind = GW_INPUT_EVENT;
      input.name = PICK (self, events);
      if (below (self, 2))
        input.value = make_value (self, world, GW_TYPE_BOOLEAN + below (self, 5));
      return input;
    case 2:
      if (below (self, 3) == 0)
        input.object = below (self, gw_world_get_n_objects (world) + 1);
      return (GwInput){ GW_INPUT_MOVE, input.object, NULL,
                        make_value (self, world, GW_TYPE_POINT) };
    case 3:
      return make_setting (self, world, input.object);
    case 4:
      function = pick_from (self, functions);
      if (function != NULL)
        return (GwInput){ GW_INPUT_STAND_IN, input.object, function->function.name,
                          make_value (self, world, function->value.type) };
      G_GNUC_FALLTHROUGH;
    default:
      input.name = PICK (self, keys);
      return (GwInput){ GW_INPUT_KEY, 0, input.name, make_value (self, world, GW_TYPE_BOOLEAN) };
    }
}

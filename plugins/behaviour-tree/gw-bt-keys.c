/* Blackboards. Every key is found while compiling, and is a variable of the agent: the main tree's
 * under their own names, and a subtree's own as Subtree__key. */

#include "gw-bt-builder.h"
#include "gw-bt-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Of keys that take their types from keys further down the file. */
#define MAX_ROUNDS 16
/* A try that fails compares its unknown name with every variable. */
#define MAX_COMPARISONS 10000000

typedef struct
{
  const char *variable;
  const char *literal; /* that a SubTree's port gives it, or NULL */
  gboolean is_written;
  gboolean is_declared; /* by the file or the project */
} Key;

struct GwBtBoard
{
  GwBtBoard *parent;
  const char *title;
  gboolean remaps_all;
  GHashTable *keys;
  GHashTable *links; /* from a name here to one in the parent */
};

/* Where a key gets a value, and so its type. */
typedef struct
{
  Key *key;
  const GwBtSource *source; /* NULL if `text` is no expression but a literal */
  const char *text;
} Definition;

struct GwBtKeys
{
  GwBtBuilder *builder;
  GwContext *context;
  GPtrArray *boards; /* the main tree's first */
  GArray *definitions;
  GHashTable *n_namesakes;
  guint64 n_comparisons;
};

static void
board_free (gpointer data)
{
  GwBtBoard *board = data;

  g_hash_table_unref (board->keys);
  g_hash_table_unref (board->links);
  g_free (board);
}

GwBtKeys *
gw_bt_keys_new (GwBtBuilder *builder)
{
  GwBtKeys *self = g_new0 (GwBtKeys, 1);

  self->builder = builder;
  self->context = gw_compiler_get_context (builder->compiler);
  self->boards = g_ptr_array_new_with_free_func (board_free);
  self->definitions = g_array_new (FALSE, FALSE, sizeof (Definition));
  self->n_namesakes = g_hash_table_new (NULL, NULL);
  return self;
}

void
gw_bt_keys_free (GwBtKeys *self)
{
  g_ptr_array_unref (self->boards);
  g_array_unref (self->definitions);
  g_hash_table_unref (self->n_namesakes);
  g_free (self);
}

/* Takes `text`. */
static const char *
keep (GwBtKeys *self, char *text)
{
  const char *kept = gw_context_intern (self->context, text);

  g_free (text);
  return kept;
}

static const char *
name_variable (GwBtKeys *self, const GwBtBoard *board, const char *name)
{
  const char *wish;
  guint count;

  if (board->parent == NULL)
    return name;

  wish = keep (self, g_strconcat (board->title, "__", name, NULL));
  count = GPOINTER_TO_UINT (g_hash_table_lookup (self->n_namesakes, wish)) + 1;
  g_hash_table_insert (self->n_namesakes, (gpointer) wish, GUINT_TO_POINTER (count));
  return count == 1 ? wish : keep (self, g_strdup_printf ("%s__%u", wish, count));
}

static Key *
add_key (GwBtKeys *self, GwBtBoard *board, const char *name)
{
  Key *key = g_new0 (Key, 1);

  name = gw_context_intern (self->context, name);
  key->variable = name_variable (self, board, name);
  key->is_declared = gw_scope_find_variable (self->builder->scope, key->variable) >= 0;
  g_hash_table_insert (board->keys, (gpointer) name, key);
  return key;
}

/* Follows the name to the board that has it, or would have it. */
static Key *
find_key (const GwBtKeys *self, GwBtBoard **board, const char **name)
{
  g_assert (*name != NULL);
  for (;;)
    {
      const char *link;
      Key *key;

      if (**name == '@')
        {
          *board = self->boards->pdata[0];
          ++*name;
        }
      key = g_hash_table_lookup ((*board)->keys, *name);
      link = g_hash_table_lookup ((*board)->links, *name);
      if (key != NULL || (link == NULL && (!(*board)->remaps_all || **name == '_')))
        return key;
      *name = link != NULL ? link : *name;
      *board = (*board)->parent;
    }
}

static void
define (GwBtKeys *self, Key *key, const GwBtSource *source, const char *text)
{
  Definition definition = { key, source, gw_context_intern (self->context, text) };

  g_array_append_val (self->definitions, definition);
}

static void
add_port (
    GwBtKeys *self, GwBtBoard *board, const GwNode *element, const char *port, const char *text)
{
  g_autofree char *link = gw_bt_unbrace (text, port);
  Key *key;

  if (!gw_expr_is_name (port) || g_hash_table_contains (board->keys, port) ||
      g_hash_table_contains (board->links, port) || (link != NULL && board->parent == NULL))
    return;

  if (link != NULL && !gw_bt_is_key (link))
    gw_bt_refuse (self->builder, element, port,
                  _ ("a subtree’s port takes one {key} or a plain value, not “%s”"), text);
  else if (link != NULL)
    g_hash_table_insert (board->links, (gpointer) port, (gpointer) keep (self, g_strdup (link)));
  else
    {
      key = add_key (self, board, port);
      key->literal = text;
      /* The game may set the main tree's. */
      key->is_written = board->parent == NULL;
    }
}

/* For a port of the main tree that has no default. */
static const char *
get_zero (const char *type)
{
  static const char *const numbers[] = {
    "int", "unsigned", "unsigned int", "float", "double", NULL
  };

  if (type != NULL && g_strv_contains (numbers, type))
    return "0";
  if (g_strcmp0 (type, "bool") == 0)
    return "false";
  return g_strcmp0 (type, "std::string") == 0 ? "" : NULL;
}

static void
add_modelled_ports (GwBtKeys *self, GwBtBoard *board, const GwNode *element)
{
  const char *id = gw_node_get (element, "ID");
  const GwNode *model = id != NULL ? g_hash_table_lookup (self->builder->tree_models, id) : NULL;

  GW_FOR_EACH_CHILD (port, model, NULL)
    {
      const char *name = gw_node_get (port, "name");
      const char *value = gw_node_get (port, "default");

      if (value == NULL && board->parent == NULL)
        value = get_zero (gw_node_get (port, "type"));
      if (name != NULL && value != NULL && !board->remaps_all)
        add_port (self, board, element, name, value);
    }
}

static const char *
make_title (const GwNode *element)
{
  const char *name = gw_node_get (element, "name");
  const char *id = gw_node_get (element, "ID");

  if (gw_expr_is_name (name))
    return name;
  return gw_expr_is_name (id) ? id : "SubTree";
}

GwBtBoard *
gw_bt_keys_add_board (GwBtKeys *self, GwBtBoard *parent, const GwNode *element)
{
  GwBtBoard *board = g_new0 (GwBtBoard, 1);
  const char *remaps_all = parent != NULL ? gw_node_get (element, "_autoremap") : NULL;

  board->parent = parent;
  board->title = make_title (element);
  board->keys = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  board->links = g_hash_table_new (g_str_hash, g_str_equal);
  g_ptr_array_add (self->boards, board);
  if (remaps_all != NULL)
    gw_parse_boolean (remaps_all, &board->remaps_all);

  for (guint i = 0; parent != NULL && i < gw_node_get_n_attributes (element); i++)
    {
      const char *port = gw_node_get_attribute_name (element, i);

      if (gw_bt_is_port (port))
        add_port (self, board, element, port, gw_node_get (element, port));
    }
  add_modelled_ports (self, board, element);
  return board;
}

/* NULL if there is no such key, and it is not to be made. */
static Key *
note_write (GwBtKeys *self, GwBtBoard *board, const char *name, gboolean makes)
{
  Key *key = gw_bt_is_key (name) ? find_key (self, &board, &name) : NULL;

  if (key == NULL && makes && gw_expr_is_name (name))
    key = add_key (self, board, name);
  if (key != NULL)
    key->is_written = TRUE;
  return key;
}

static void
survey_script (GwBtKeys *self, const GwBtSource *source, const char *script)
{
  for (GwBtWord word = { .end = script }; script != NULL && gw_bt_word_next (&word);)
    {
      g_autofree char *name = word.is_set ? g_strndup (word.start, word.end - word.start) : NULL;
      g_autofree char *value = word.value != NULL ? gw_bt_take_statement (word.value) : NULL;
      Key *key = name != NULL ? note_write (self, source->board, name, value != NULL) : NULL;

      if (key != NULL && value != NULL)
        define (self, key, source, value);
    }
}

/* The node writes `value`, a literal or a {key}, to the key that its `port` names. */
static void
survey_output (GwBtKeys *self, const GwBtSource *source, const char *port, const char *value)
{
  const char *text = gw_node_get (source->element, port);
  g_autofree char *name = text != NULL ? gw_bt_unbrace (text, port) : NULL;
  g_autofree char *copied = value != NULL ? gw_bt_unbrace (value, "value") : NULL;
  Key *key = NULL;

  if (text != NULL && value != NULL)
    key = note_write (self, source->board, name != NULL ? name : text, TRUE);
  if (key != NULL)
    define (self, key, copied != NULL ? source : NULL, copied != NULL ? copied : value);
}

static void
survey (GwBtKeys *self, const GwBtSource *source)
{
  const char *id = gw_bt_get_id (source->element);

  for (guint i = GW_BT_ON_SUCCESS; i < GW_BT_N_SCRIPTS; i++)
    survey_script (self, source, gw_node_get (source->element, gw_bt_script_names[i]));
  if (gw_bt_is (source->node, "Script"))
    survey_script (self, source, gw_node_get (source->element, "code"));
  if (gw_bt_is (source->node, "SetBlackboard"))
    survey_output (self, source, "output_key", gw_node_get (source->element, "value"));
  if (source->node->type != &gw_bt_foreign)
    return;

  /* These never run, but what reads their keys is not wrong. */
  if (g_str_has_prefix (id, "Loop"))
    survey_output (self, source, "value",
                   g_str_equal (id, "LoopString") ? ""
                   : g_str_equal (id, "LoopBool") ? "false"
                                                  : "0");
  GW_FOR_EACH_CHILD (port, g_hash_table_lookup (self->builder->models, id), NULL)
    if (!gw_node_is (port, "input_port") && gw_node_get (port, "name") != NULL)
      survey_output (self, source, gw_node_get (port, "name"),
                     get_zero (gw_node_get (port, "type")));
}

/* With no `attribute`, nothing is reported. */
static void
append_word (GwBtKeys *self,
             const GwBtSource *source,
             const char *attribute,
             const char *name,
             GString *text)
{
  GwBtBoard *board = source->board;
  const GwBtBoard *top = self->boards->pdata[0];
  const Key *key = find_key (self, &board, &name);
  const Key *hidden = key == NULL ? g_hash_table_lookup (top->keys, name) : NULL;
  g_autofree char *quoted = NULL;

  if (hidden != NULL && !hidden->is_declared && attribute != NULL)
    gw_bt_refuse (self->builder, source->element, attribute,
                  _ ("“%s” is the main tree’s key; write @%s, or give the subtree a port for it"),
                  name, name);
  if (key == NULL || key->literal == NULL || key->is_written)
    {
      g_string_append (text, key != NULL ? key->variable : name);
      return;
    }

  GwValue value = gw_bt_guess_value (key->literal);

  quoted = gw_expr_quote (&value);
  g_string_append_printf (text, *quoted == '-' ? "(%s)" : "%s", quoted);
}

char *
gw_bt_keys_rewrite (GwBtKeys *self,
                    const GwBtSource *source,
                    const char *attribute,
                    const char *text)
{
  GString *rewritten = text != NULL ? g_string_new (NULL) : NULL;
  const char *copied = text;

  if (text == NULL)
    return NULL;

  for (GwBtWord word = { .end = text };
       rewritten->len <= GW_EXPR_MAX_BYTES && gw_bt_word_next (&word);)
    {
      g_autofree char *name = g_strndup (word.start, word.end - word.start);

      g_string_append_len (rewritten, copied, word.start - copied);
      append_word (self, source, attribute, name, rewritten);
      copied = word.end;
    }
  return g_string_free (g_string_append (rewritten, copied), FALSE);
}

static gboolean
is_declared (const GwBtKeys *self, const Key *key)
{
  return gw_scope_find_variable (self->builder->scope, key->variable) >= 0;
}

static void
declare (GwBtKeys *self, const Key *key, GwValue initial)
{
  if (!is_declared (self, key))
    gw_scope_add_variable (self->builder->scope, &(GwVariable){ key->variable, initial }, NULL);
}

/* GW_TYPE_NONE while that is not known. */
static GwType
find_type (GwBtKeys *self, const Definition *definition, const GwVariable *wanted)
{
  g_autofree char *text = NULL;
  g_autoptr (GwExpr) expr = NULL;

  if (definition->source == NULL)
    return gw_bt_guess_value (definition->text).type;
  if (self->n_comparisons > MAX_COMPARISONS)
    return GW_TYPE_NONE;

  text = gw_bt_keys_rewrite (self, definition->source, NULL, definition->text);
  expr = gw_expr_compile (self->builder->scope, text, GW_SYNTAX_VALUE, wanted, NULL);
  if (expr == NULL)
    self->n_comparisons += gw_scope_get_n_variables (self->builder->scope) +
                           gw_scope_get_n_functions (self->builder->scope);
  return expr != NULL ? gw_expr_get_type (expr) : GW_TYPE_NONE;
}

/* Returns whether it declared any. */
static gboolean
declare_known (GwBtKeys *self, const GwVariable *wanted)
{
  gboolean has_declared = FALSE;

  for (guint i = 0; i < self->definitions->len; i++)
    {
      const Definition *definition = &g_array_index (self->definitions, Definition, i);
      GwType type = GW_TYPE_NONE;

      if (!is_declared (self, definition->key))
        type = find_type (self, definition, NULL);
      if (!is_declared (self, definition->key) && type == GW_TYPE_NONE && wanted != NULL)
        type = find_type (self, definition, wanted);
      if (type != GW_TYPE_NONE)
        declare (self, definition->key, gw_value_zero (type));
      has_declared |= type != GW_TYPE_NONE;
    }
  return has_declared;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Key *) a)->variable, ((const Key *) b)->variable);
}

static void
declare_literals (GwBtKeys *self, const GwBtBoard *board)
{
  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_values (board->keys), compare_keys);

  for (const GList *each = keys; each != NULL; each = each->next)
    {
      const Key *key = each->data;

      if (key->literal != NULL && key->is_written)
        declare (self, key, gw_bt_guess_value (key->literal));
    }
}

void
gw_bt_keys_declare (GwBtKeys *self)
{
  const GwVariable object = { .initial.type = GW_TYPE_OBJECT };

  for (guint i = 0; i < self->builder->sources->len; i++)
    survey (self, &g_array_index (self->builder->sources, GwBtSource, i));
  for (guint i = 0; i < self->boards->len; i++)
    declare_literals (self, self->boards->pdata[i]);

  /* Only a name that turns out to be no key is taken for an object's. */
  for (guint i = 0; i < MAX_ROUNDS; i++)
    if (!declare_known (self, NULL) && !declare_known (self, &object))
      break;
  /* The rest count from 0, as in "n := n + 1", or else their scripts are wrong and will say so. */
  for (guint i = 0; i < self->definitions->len; i++)
    declare (self, g_array_index (self->definitions, Definition, i).key, gw_value_number (0));
}

/* The literal that a SubTree's port gives the key for good, or NULL. */
static const char *
find_constant (const GwBtKeys *self, GwBtBoard *board, const char *name)
{
  const Key *key = gw_bt_is_key (name) ? find_key (self, &board, &name) : NULL;

  return key != NULL && !key->is_written ? key->literal : NULL;
}

/* A key that a port reads and nothing writes is the game's to set, or a calling tree's. Where an
 * object or a point is wanted, it is an object's name. */
static void
declare_input (GwBtKeys *self, const GwBtSource *source, const GwParameter *port, const char *name)
{
  GwBtBoard *board = source->board;
  g_autoptr (GwExpr) meaning = NULL;
  Key *key;

  if ((port->type != GW_TYPE_NUMBER && port->type != GW_TYPE_BOOLEAN &&
       port->type != GW_TYPE_STRING) ||
      port->takes == GW_TAKES_CLASS || !gw_bt_is_key (name) ||
      find_key (self, &board, &name) != NULL || board->parent != NULL)
    return;
  meaning = gw_expr_compile (self->builder->scope, name, GW_SYNTAX_VALUE, NULL, NULL);
  if (meaning != NULL)
    return;

  key = add_key (self, board, name);
  declare (self, key, gw_value_zero (port->type));
  gw_problems_add (self->builder->problems, GW_SEVERITY_WARNING, source->element, port->name,
                   _ ("nothing in this tree sets “%s”; if something else does, declare it"), name);
}

/* In speech, each {name} is filled in when it is said. */
static char *
rewrite_speech (GwBtKeys *self, const GwBtSource *source, const char *attribute, const char *text)
{
  g_auto (GStrv) pieces = g_strsplit (text, "{", -1);
  g_autoptr (GString) speech = g_string_new (pieces[0]);

  for (guint i = 1; pieces[0] != NULL && pieces[i] != NULL && speech->len <= GW_EXPR_MAX_BYTES; i++)
    {
      const char *end = strchr (pieces[i], '}');
      g_autofree char *name = g_strndup (pieces[i], end != NULL ? end - pieces[i] : 0);
      const char *constant = find_constant (self, source->board, name);

      if (end == NULL || !gw_bt_is_key (name))
        g_string_append_printf (speech, "{%s", pieces[i]);
      else if (constant != NULL)
        g_string_append_printf (speech, "%s%s", constant, end + 1);
      else
        {
          append_word (self, source, attribute, name, g_string_append_c (speech, '{'));
          g_string_append (speech, end);
        }
    }

  GwValue value = gw_value_string (speech->str);

  return gw_expr_quote (&value);
}

char *
gw_bt_keys_read_port (GwBtKeys *self,
                      const GwBtSource *source,
                      const GwParameter *parameter,
                      const char *text)
{
  g_autofree char *inner = gw_bt_unbrace (text, parameter->name);
  const char *literal = inner != NULL ? find_constant (self, source->board, inner) : text;
  g_autofree char *plain = g_strdelimit (g_strdup (literal != NULL ? literal : ""), ";", ',');
  GwValue value = gw_value_string (literal != NULL ? literal : "");

  if (parameter->takes == GW_TAKES_SPEECH && (inner == NULL || gw_bt_is_key (inner)))
    {
      g_autofree char *speech = inner != NULL ? g_strconcat ("{", inner, "}", NULL) : NULL;

      return rewrite_speech (self, source, parameter->name, inner != NULL ? speech : text);
    }
  if (literal == NULL)
    {
      declare_input (self, source, parameter, inner);
      return gw_bt_keys_rewrite (self, source, parameter->name, inner);
    }

  if (parameter->type == GW_TYPE_NONE)
    value = gw_bt_guess_value (literal);
  else if (parameter->type != GW_TYPE_STRING &&
           (parameter->type == GW_TYPE_OBJECT || parameter->type == GW_TYPE_DATA ||
            !gw_value_parse (self->context, parameter->type, plain, &value, NULL)))
    return inner != NULL ? g_strdup (literal)
                         : gw_bt_keys_rewrite (self, source, parameter->name, text);
  return gw_expr_quote (&value);
}

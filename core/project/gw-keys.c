#include "project/gw-keys.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "plugin/gw-described.h"
#include "project/gw-project.h"
#include "world/gw-world-input.h"

static const struct
{
  const char *name;
  const char *bindings;
} built_in_keys[GW_N_BUILT_IN_KEYS] = {
  { GW_KEY_UP, "Up w" },
  { GW_KEY_DOWN, "Down s" },
  { GW_KEY_LEFT, "Left a" },
  { GW_KEY_RIGHT, "Right d" },
  { GW_KEY_INTERACT, "e space Return" },
};

static void
key_free (gpointer data)
{
  GwKey *key = data;

  g_strfreev (key->bindings);
  g_free (key);
}

gboolean
gw_key_is_bound_to (const GwKey *key, const char *binding)
{
  for (guint i = 0; binding != NULL && key->bindings != NULL && key->bindings[i] != NULL; i++)
    if (g_ascii_strcasecmp (key->bindings[i], binding) == 0)
      return TRUE;
  return FALSE;
}

static const GwKey *
find_bound (const GPtrArray *keys, const char *binding)
{
  for (guint i = 0; i < keys->len; i++)
    if (gw_key_is_bound_to (keys->pdata[i], binding))
      return keys->pdata[i];
  return NULL;
}

static GwKey *
ensure_key (GwContext *context, GPtrArray *keys, const char *written)
{
  g_autofree char *name = g_utf8_strdown (written, -1);
  GwKey *key;

  for (guint i = 0; i < keys->len; i++)
    if (g_str_equal (((GwKey *) keys->pdata[i])->name, name))
      return keys->pdata[i];

  key = g_new0 (GwKey, 1);
  key->name = gw_context_intern (context, name);
  g_ptr_array_add (keys, key);
  return key;
}

/* It becomes the last part of an event's name. */
gboolean
gw_key_name_is_valid (const char *name)
{
  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    if (!g_unichar_isalnum (g_utf8_get_char (c)) && *c != '_' && *c != '-')
      return FALSE;
  return TRUE;
}

static GStrv
read_bindings (const GPtrArray *keys, const GwNode *node, GwProblems *problems)
{
  g_auto (GStrv) listed = gw_described_split_ids (gw_node_get (node, "keys"));
  g_autoptr (GStrvBuilder) bindings = g_strv_builder_new ();

  if (listed[0] == NULL)
    gw_problems_add (problems, GW_SEVERITY_WARNING, node, "keys",
                     _ ("no key of the keyboard presses “%s”"), gw_node_get (node, "name"));

  for (guint i = 0; listed[i] != NULL; i++)
    {
      const GwKey *rival = find_bound (keys, listed[i]);

      if (listed[i][strspn (listed[i], G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")] != '\0')
        {
          gw_problems_add (problems, GW_SEVERITY_ERROR, node, "keys",
                           _ ("“%s” does not name a key of the keyboard, as “x”, “space”, “comma” "
                              "and “Shift_L” do"),
                           listed[i]);
          continue;
        }
      if (rival != NULL)
        gw_problems_add (problems, GW_SEVERITY_WARNING, node, "keys", _ ("“%s” presses “%s” too"),
                         listed[i], rival->name);
      g_strv_builder_add (bindings, listed[i]);
    }
  return g_strv_builder_end (bindings);
}

static void
read_key (GwContext *context, GPtrArray *keys, GwNode *node, GwProblems *problems)
{
  const char *name = gw_node_get (node, "name");
  GwKey *key;

  if (!gw_node_is (node, "key"))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, NULL, _ ("<keys> holds <key>, not <%s>"),
                     gw_node_get_name (node));
  else if (name == NULL || *name == '\0')
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, "name", _ ("this key has no name"));
  else if (!gw_key_name_is_valid (name))
    gw_problems_add (problems, GW_SEVERITY_ERROR, node, "name",
                     _ ("a key’s name has only letters, digits, “_” and “-”, unlike “%s”"), name);
  else if (keys->len == GW_MAX_KEYS)
    gw_problems_add (problems, GW_SEVERITY_ERROR, gw_node_get_parent (node), NULL,
                     _ ("the project has more than the limit of %d keys"), GW_MAX_KEYS);
  else
    {
      key = ensure_key (context, keys, name);
      if (key->node != NULL)
        {
          gw_problems_add (problems, GW_SEVERITY_ERROR, node, "name",
                           _ ("there is already a key “%s”"), name);
          return;
        }
      key->node = node;
      key->bindings = read_bindings (keys, node, problems);
    }
}

static GStrv
list_free_defaults (const GPtrArray *keys, GwKeyIndex index)
{
  g_auto (GStrv) defaults = g_strsplit (built_in_keys[index].bindings, " ", -1);
  g_autoptr (GStrvBuilder) bindings = g_strv_builder_new ();

  for (guint i = 0; defaults[i] != NULL; i++)
    if (find_bound (keys, defaults[i]) == NULL)
      g_strv_builder_add (bindings, defaults[i]);
  return g_strv_builder_end (bindings);
}

static GPtrArray *
read_keys (GwContext *context, const GwDocument *project, GwProblems *problems)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (key_free);

  for (GwKeyIndex i = 0; i < GW_N_BUILT_IN_KEYS; i++)
    ensure_key (context, keys, built_in_keys[i].name);

  GW_FOR_EACH_CHILD (list, project != NULL ? gw_document_get_root (project) : NULL, "keys")
    GW_FOR_EACH_CHILD (node, list, NULL)
      read_key (context, keys, node, problems);

  for (GwKeyIndex i = 0; i < GW_N_BUILT_IN_KEYS; i++)
    {
      GwKey *key = keys->pdata[i];

      if (key->node == NULL)
        key->bindings = list_free_defaults (keys, i);
    }
  return keys;
}

GPtrArray *
gw_context_list_keys (GwContext *context, GwProblems *problems)
{
  return read_keys (context, gw_context_get_project (context), problems);
}

void
gw_project_check_keys (const GwDocument *project, GwProblems *problems)
{
  g_ptr_array_unref (read_keys (gw_document_get_context (project), project, problems));
}

gboolean
gw_context_check_key (GwContext *context, const char *name, GError **error)
{
  g_autoptr (GPtrArray) keys = gw_context_list_keys (context, NULL);
  g_autofree char *lower_case = g_utf8_strdown (name, -1);
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;

  for (guint i = 0; i < keys->len; i++)
    {
      const GwKey *key = keys->pdata[i];

      if (g_str_equal (key->name, lower_case))
        return TRUE;
      gw_spelling_offer (&spelling, key->name);
    }
  message = gw_spelling_explain (&spelling, _ ("the project has no key “%s”"), name);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return FALSE;
}

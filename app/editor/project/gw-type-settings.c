/* Which agent type the player is, and which each class of object is. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "editor/project/gw-project-sections.h"
#include "editor/type/gw-type-features.h"
#include "kit/gw-page.h"
#include "level/gw-agent-types.h"
#include "project/gw-project.h"

#define TYPE_WIDTH 190
/* A choice that can be no file. */
#define NEW_TYPE "/"

static GwContext *
get_context (const GwSettingsCell *cell)
{
  return gw_workspace_get_context (cell->row->workspace);
}

static GwDocument *
get_project (const GwSettingsCell *cell)
{
  return gw_context_get_project (get_context (cell));
}

/* As the list spells it, however the file does. */
static char *
load_type (GwSettingsCell *cell)
{
  const char *file = gw_node_get (cell->node, cell->attribute);
  g_autofree char *path =
      file != NULL && *file != '\0' ? gw_document_resolve (get_project (cell), file) : NULL;

  return path != NULL ? gw_document_refer_to (get_project (cell), path) : g_strdup ("");
}

static gboolean
store_type (GwSettingsCell *cell, const char *text, GError **error)
{
  gboolean is_player = g_str_equal (cell->attribute, GW_TYPES_PLAYER);
  const char *class_name =
      cell->node != NULL ? gw_node_get (cell->node, GW_TYPE_CLASS) : cell->row->name;

  if (g_str_equal (text, NEW_TYPE))
    {
      g_autofree char *present = load_type (cell);

      gw_field_set_value (cell->field, present);
      gw_workspace_ask_for_new_type (cell->row->workspace,
                                     gtk_widget_get_ancestor (cell->row->widget, GW_TYPE_PAGE),
                                     is_player ? NULL : class_name);
      return TRUE;
    }

  g_autofree char *path = *text != '\0' ? gw_document_resolve (get_project (cell), text) : NULL;

  return is_player ? gw_context_set_player_type (get_context (cell), path, error)
                   : gw_context_set_class_type (get_context (cell), class_name, path, error);
}

static void
add_type_cell (GwSettingsRow *row,
               GtkBox *line,
               const GwProjectFacts *facts,
               const char *attribute,
               const char *none)
{
  g_autoptr (GArray) choices = g_array_new (TRUE, TRUE, sizeof (GwChoice));
  g_autoptr (GPtrArray) references = g_ptr_array_new_with_free_func (g_free);
  GwAttributeSpec spec = { N_ ("Agent type"), NULL, GW_ATTRIBUTE_CHOICE, TRUE, attribute };

  g_array_append_vals (choices, &(GwChoice){ "", none }, 1);
  for (guint i = 0; facts->templates[i] != NULL; i++)
    {
      g_ptr_array_add (references, gw_document_refer_to (facts->project, facts->templates[i]));
      g_array_append_vals (choices, &(GwChoice){ references->pdata[i] }, 1);
    }
  g_array_append_vals (choices, &(GwChoice){ NEW_TYPE, N_ ("New Type…") }, 1);
  spec.choices = (const GwChoice *) choices->data;
  gw_settings_row_add_cell (row, line, &spec, TYPE_WIDTH,
                            (GwSettingsCell){ row->node, .load = load_type, .store = store_type });
}

void
gw_list_player_settings (GwSettingsList *list, const GwProjectFacts *facts)
{
  g_autofree char *shape = g_strjoinv ("\n", facts->templates);
  GwNode *types = gw_node_get_child (gw_document_get_root (facts->project), GW_TYPES_ELEMENT);
  GwSettingsRow *row = gw_settings_list_want (list, GW_TYPES_PLAYER, types, shape);

  if (row == NULL)
    return;
  gw_settings_row_make_plain (row);
  row->leaves_children = TRUE;
  add_type_cell (row,
                 gw_settings_row_add_title (
                     row, _ ("Player"), _ ("Play From Here drops one on a level that has none")),
                 facts, GW_TYPES_PLAYER, N_ ("A plain body"));
}

typedef struct
{
  const char *name;
  GwNode *entry; /* or NULL */
  gboolean is_found;
} Class;

static int
compare_classes (gconstpointer a, gconstpointer b)
{
  const char *first = ((const Class *) a)->name;
  const char *second = ((const Class *) b)->name;
  int order = g_ascii_strcasecmp (first, second);

  return order != 0 ? order : strcmp (first, second);
}

/* Those that are mapped and those on the levels, by name. */
static GArray *
list_classes (GwContext *context, const GwProjectFacts *facts)
{
  g_autoptr (GPtrArray) entries = gw_context_list_class_types (context);
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  GArray *classes = g_array_new (FALSE, FALSE, sizeof (Class));
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, facts->classes);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      GwNode *entry = gw_context_find_class_type (context, name);

      if (entry != NULL)
        g_hash_table_add (used, entry);
      else
        g_array_append_vals (classes, &(Class){ name, NULL, TRUE }, 1);
    }
  for (guint i = 0; i < entries->len; i++)
    {
      const char *mapped = gw_node_get (entries->pdata[i], GW_TYPE_CLASS);
      Class entry = { mapped != NULL ? mapped : "", entries->pdata[i],
                      g_hash_table_contains (used, entries->pdata[i]) };

      g_array_append_val (classes, entry);
    }
  g_array_sort (classes, compare_classes);
  return classes;
}

static void
build_class (GwSettingsRow *row, const GwProjectFacts *facts, const Class *listed)
{
  GwContext *context = gw_workspace_get_context (row->workspace);
  GtkBox *line;

  gw_settings_row_make_plain (row);
  line = gw_settings_row_add_title (row, *listed->name != '\0' ? listed->name : _ ("No class"),
                                    listed->is_found ? NULL : _ ("Not on any level"));
  /* An entry that repeats a class, or names none, has no effect to choose. */
  if (listed->entry != NULL && gw_context_find_class_type (context, listed->name) != listed->entry)
    gtk_box_append (line, gw_settings_row_make_button (row, "remove", "list-remove-symbolic",
                                                       _ ("Remove Class"), gw_settings_remove_entry,
                                                       row->node));
  else
    add_type_cell (row, line, facts, GW_TYPE_FILE, N_ ("No type"));
}

void
gw_list_class_settings (GwSettingsList *list, const GwProjectFacts *facts)
{
  GwContext *context = gw_workspace_get_context (gw_settings_list_get_workspace (list));
  g_autoptr (GArray) classes = list_classes (context, facts);
  g_autofree char *templates = g_strjoinv ("\n", facts->templates);

  for (guint i = 0; i < classes->len; i++)
    {
      const Class *listed = &g_array_index (classes, Class, i);
      g_autofree char *shape = g_strdup_printf ("%d %s", listed->is_found, templates);
      GwSettingsRow *row = gw_settings_list_want (list, listed->name, listed->entry, shape);

      if (row != NULL)
        build_class (row, facts, listed);
    }
}

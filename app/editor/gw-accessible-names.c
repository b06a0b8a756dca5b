#include "editor/gw-accessible-names.h"

#include <adwaita.h>

#include <glib/gi18n-lib.h>

#include "kit/gw-widgets.h"

/* The name that was last given from here, to tell it from one of the control's own. */
#define GIVEN_KEY "gw-given-name"
#define FOLLOWED_KEY "gw-followed-for-name"

/* The controls to name when the changes under way are over. Each leaves as it is unmapped. */
static GHashTable *waiting;

static GtkAccessibleRole
get_role (GtkWidget *widget)
{
  return gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
}

static gboolean
is_decoration (GtkWidget *widget)
{
  return get_role (widget) == GTK_ACCESSIBLE_ROLE_NONE ||
         get_role (widget) == GTK_ACCESSIBLE_ROLE_PRESENTATION;
}

/* These pass the focus to a plain button within them, and that is what is read out. */
static gboolean
is_host (GtkWidget *widget)
{
  return GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_COLOR_BUTTON (widget);
}

/* libadwaita 1.2 gives it no role. */
static gboolean
is_tab_of_bar (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return gtk_widget_get_focusable (widget) && parent != NULL &&
         g_str_equal (G_OBJECT_TYPE_NAME (parent), "AdwTabBox");
}

static gboolean
is_named_by_content (GtkWidget *widget)
{
  switch ((int) get_role (widget))
    {
    case GTK_ACCESSIBLE_ROLE_BUTTON:
    case GTK_ACCESSIBLE_ROLE_CHECKBOX:
    case GTK_ACCESSIBLE_ROLE_COLUMN_HEADER:
    case GTK_ACCESSIBLE_ROLE_GRID_CELL:
    case GTK_ACCESSIBLE_ROLE_LINK:
    case GTK_ACCESSIBLE_ROLE_LIST_ITEM:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO:
    case GTK_ACCESSIBLE_ROLE_RADIO:
    case GTK_ACCESSIBLE_ROLE_ROW:
    case GTK_ACCESSIBLE_ROLE_TAB:
      return TRUE;
    default:
      return (GTK_IS_BUTTON (widget) && !is_decoration (widget)) || is_tab_of_bar (widget);
    }
}

static gboolean
is_part_of_button (GtkWidget *widget)
{
  while (!GTK_IS_NATIVE (widget) && (widget = gtk_widget_get_parent (widget)) != NULL)
    if (GTK_IS_BUTTON (widget))
      return TRUE;
  return FALSE;
}

gboolean
gw_is_control (GtkWidget *widget)
{
  switch ((int) get_role (widget))
    {
    case GTK_ACCESSIBLE_ROLE_NONE:
    case GTK_ACCESSIBLE_ROLE_PRESENTATION:
    case GTK_ACCESSIBLE_ROLE_LABEL:
    case GTK_ACCESSIBLE_ROLE_SCROLLBAR:
      return FALSE;
    case GTK_ACCESSIBLE_ROLE_COMBO_BOX:
    case GTK_ACCESSIBLE_ROLE_METER:
    case GTK_ACCESSIBLE_ROLE_PROGRESS_BAR:
    case GTK_ACCESSIBLE_ROLE_SEARCH_BOX:
    case GTK_ACCESSIBLE_ROLE_SPIN_BUTTON:
    case GTK_ACCESSIBLE_ROLE_TEXT_BOX:
      return TRUE;
    default:
      break;
    }

  if (GTK_IS_IMAGE (widget))
    return gtk_widget_get_has_tooltip (widget);
  if (GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_PANED (widget) || GTK_IS_POPOVER (widget) ||
      GTK_IS_TREE_EXPANDER (widget) || GTK_IS_TEXT (widget))
    return FALSE;
  return (gtk_widget_get_focusable (widget) || is_host (widget) || GTK_IS_BUTTON (widget) ||
          get_role (widget) == GTK_ACCESSIBLE_ROLE_IMG) &&
         !is_part_of_button (widget);
}

/* GTK has no other way to read a property back. */
static char *
read_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
             ? gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "")
             : NULL;
}

/* Whether a label elsewhere stands for it. GTK labels a button by its own child, even an icon,
 * and newer releases a drop-down by its choice. */
static gboolean
has_caption (GtkWidget *control)
{
  return !GTK_IS_BUTTON (control) && !GTK_IS_DROP_DOWN (control) &&
         gtk_test_accessible_has_relation (GTK_ACCESSIBLE (control),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
append_part (GString *name, const char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (name, "%s%s", name->len > 0 ? ", " : "", part);
}

static void
append_name (GString *name, GtkWidget *control)
{
  g_autofree char *own = gw_control_get_name (control);

  append_part (name, own);
}

static void
append_captions (GString *name, GtkWidget *control)
{
  g_autoptr (GList) labels = gtk_widget_list_mnemonic_labels (control);

  for (GList *label = labels; label != NULL; label = label->next)
    if (GTK_IS_LABEL (label->data) && !gtk_widget_is_ancestor (label->data, control))
      append_part (name, gtk_label_get_text (label->data));
}

static void
append_title (GString *name, GtkWidget *row)
{
  const char *title = adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row));
  g_autofree char *plain = NULL;

  if (adw_preferences_row_get_use_markup (ADW_PREFERENCES_ROW (row)))
    pango_parse_markup (title, -1, 0, NULL, &plain, NULL, NULL);
  append_part (name, plain != NULL ? plain : title);
}

static gboolean
is_expanded_content (GtkWidget *widget)
{
  GtkWidget *owner = gtk_widget_get_parent (gtk_widget_get_parent (widget));

  return GTK_IS_EXPANDER (owner) && gtk_expander_get_child (GTK_EXPANDER (owner)) == widget;
}

/* The texts within it, and the names of its pictures; with `controls`, of its controls instead. */
static void
append_content (GString *name, GtkWidget *widget, gboolean controls)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gboolean is_picture = get_role (child) == GTK_ACCESSIBLE_ROLE_IMG;

      if (!gtk_widget_get_mapped (child) || GTK_IS_POPOVER (child) || is_decoration (child) ||
          is_expanded_content (child))
        continue;

      if (GTK_IS_LABEL (child))
        append_part (name, gtk_label_get_text (GTK_LABEL (child)));
      else if (GTK_IS_INSCRIPTION (child))
        append_part (name, gtk_inscription_get_text (GTK_INSCRIPTION (child)));
      else if (!is_picture && !gw_is_control (child))
        append_content (name, child, controls);
      else if (is_picture || controls)
        append_name (name, child);
    }
}

/* The drop-down or the like whose button this is, or whose list or search field. */
static GtkWidget *
find_host (GtkWidget *control)
{
  GtkWidget *parent = gtk_widget_get_parent (control);
  GtkWidget *host;

  if (parent == NULL || (GTK_IS_BUTTON (control) && is_host (parent)) ||
      (GTK_IS_LIST_VIEW (control) && GTK_IS_COLUMN_VIEW (parent)))
    return parent;
  if (GTK_IS_LIST_BOX (control))
    return gtk_widget_get_ancestor (parent, ADW_TYPE_EXPANDER_ROW);
  if (!GTK_IS_LIST_VIEW (control) && !GTK_IS_SEARCH_ENTRY (control))
    return NULL;
  host = gtk_widget_get_ancestor (parent, GTK_TYPE_DROP_DOWN);
  return host != NULL ? host : gtk_widget_get_ancestor (parent, ADW_TYPE_COMBO_ROW);
}

/* Newer libadwaita lets the list of a group take the focus. */
static const char *
get_group_title (GtkWidget *control)
{
  GtkWidget *group = gtk_widget_get_ancestor (control, ADW_TYPE_PREFERENCES_GROUP);
  const char *title;

  if (!GTK_IS_LIST_BOX (control) || group == NULL)
    return NULL;
  title = adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group));
  return title != NULL && *title != '\0'
             ? title
             : gtk_window_get_title (GTK_WINDOW (gtk_widget_get_root (control)));
}

static char *
get_placeholder (GtkWidget *control)
{
  char *text = NULL;

  if (GTK_IS_ENTRY (control) || GTK_IS_SEARCH_ENTRY (control))
    g_object_get (control, "placeholder-text", &text, NULL);
  return text;
}

static char *
derive_name (GtkWidget *control)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *placeholder = get_placeholder (control);
  GtkWidget *host = find_host (control);

  if (host != NULL)
    append_name (name, host);
  append_captions (name, control);
  if (ADW_IS_EXPANDER_ROW (control))
    append_title (name, control);
  else if (GTK_IS_MENU_BUTTON (control))
    append_content (name, gtk_widget_get_first_child (control), FALSE);
  else if (is_named_by_content (control) && !GTK_IS_MENU_BUTTON (host))
    append_content (name, control, FALSE);

  if (name->len == 0)
    append_part (name, gtk_widget_get_tooltip_text (control));
  if (name->len == 0)
    append_part (name, placeholder);
  if (name->len == 0)
    append_part (name, get_group_title (control));
  /* A toast's has no tooltip. */
  if (name->len == 0 && GTK_IS_BUTTON (control) &&
      g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (control)), "window-close-symbolic") == 0)
    append_part (name, _ ("Close"));
  if (name->len == 0 && is_named_by_content (control) && !is_host (control))
    append_content (name, control, TRUE);
  return name->len > 0 ? g_strdup (name->str) : NULL;
}

/* GTK's own name for a button with a label has the mnemonic's underscore in it. */
static gboolean
is_own_name (GtkWidget *control, const char *name)
{
  return name != NULL && g_strcmp0 (name, g_object_get_data (G_OBJECT (control), GIVEN_KEY)) != 0 &&
         !(GTK_IS_BUTTON (control) &&
           g_strcmp0 (name, gtk_button_get_label (GTK_BUTTON (control))) == 0);
}

char *
gw_control_get_name (GtkWidget *control)
{
  g_autofree char *name = read_name (control);
  g_autoptr (GString) caption = NULL;

  if (is_own_name (control, name))
    return g_steal_pointer (&name);
  if (!has_caption (control))
    return derive_name (control);

  caption = g_string_new (NULL);
  append_captions (caption, control);
  if (caption->len == 0 && ADW_IS_PREFERENCES_ROW (control))
    append_title (caption, control);
  if (caption->len == 0)
    append_content (caption, control, FALSE);
  return g_strdup (caption->str);
}

static void
give_name (GtkWidget *control)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (control);
  g_autofree char *old = read_name (control);
  g_autofree char *name = NULL;

  /* Newer GTK reads out the drop-down in place of its button, whose name has the choice too. */
  if (GTK_IS_DROP_DOWN (control))
    gtk_accessible_update_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    gtk_widget_get_first_child (control), NULL, -1);
  if (is_own_name (control, old) || has_caption (control))
    return;

  /* Else its label would be read twice. */
  if (GTK_IS_BUTTON (control))
    gtk_accessible_reset_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  name = derive_name (control);
  if (g_strcmp0 (name, old) != 0)
    gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    name != NULL ? name : "", -1);
  g_object_set_data_full (G_OBJECT (control), GIVEN_KEY, g_steal_pointer (&name), g_free);
}

static gboolean
give_names (gpointer data)
{
  g_autoptr (GHashTable) controls = g_steal_pointer (&waiting);
  GHashTableIter iter;
  gpointer control;

  g_hash_table_iter_init (&iter, controls);
  while (g_hash_table_iter_next (&iter, &control, NULL))
    give_name (control);
  return G_SOURCE_REMOVE;
}

static void
enqueue (GtkWidget *control)
{
  if (waiting == NULL)
    {
      waiting = g_hash_table_new (NULL, NULL);
      /* Ahead of a screen reader's question about what has just got the focus. */
      g_idle_add_full (G_PRIORITY_HIGH, give_names, NULL, NULL);
    }
  g_hash_table_add (waiting, control);
  if (is_host (control) && gtk_widget_get_mapped (gtk_widget_get_first_child (control)))
    g_hash_table_add (waiting, gtk_widget_get_first_child (control));
}

/* Every control whose name it may be a part of. */
static void
on_changed (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  for (GtkWidget *w = widget; w != NULL && !GTK_IS_NATIVE (w); w = gtk_widget_get_parent (w))
    if ((w == widget || is_named_by_content (w)) && gtk_widget_get_mapped (w) && gw_is_control (w))
      enqueue (w);
}

static void
on_unmap (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (waiting != NULL)
    g_hash_table_remove (waiting, widget);
  if (parent != NULL)
    on_changed (parent);
}

static void
follow (GtkWidget *widget)
{
  static const char *const sources[] = { "notify::label", "notify::tooltip-text",
                                         "notify::placeholder-text" };

  g_object_set_data (G_OBJECT (widget), FOLLOWED_KEY, widget);
  g_signal_connect_after (widget, "map", G_CALLBACK (on_changed), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (on_unmap), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_signal_connect (widget, sources[i], G_CALLBACK (on_changed), NULL);
  if (GTK_IS_INSCRIPTION (widget))
    g_signal_connect (widget, "notify::text", G_CALLBACK (on_changed), NULL);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (g_object_get_data (G_OBJECT (widget), FOLLOWED_KEY) == NULL &&
      (GTK_IS_LABEL (widget) || GTK_IS_INSCRIPTION (widget) || GTK_IS_IMAGE (widget) ||
       is_named_by_content (widget) || gw_is_control (widget)))
    follow (widget);
  return TRUE;
}

void
gw_name_controls (void)
{
  gw_hook_signal (GTK_TYPE_WIDGET, "realize", on_any_realize, NULL);
}

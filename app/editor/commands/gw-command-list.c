#include "editor/commands/gw-command-list.h"

#include <glib/gi18n-lib.h>

#include "editor/commands/gw-command-finder.h"
#include "editor/commands/gw-match.h"
#include "editor/gw-paths.h"
#include "editor/gw-window-private.h"

#define MAX_ROWS 40
#define PAGE_ROWS 10
#define LIST_KEY "gw-command-list"

/* A command, or else a file. */
typedef struct
{
  const GwCommand *command;
  char *path;
  const char *kind; /* of the file, as people read it */

  char *text;
  gsize name_start;
  GwMatchText *letters;
  GwMatchText *extra;
} Entry;

typedef struct
{
  const Entry *entry;
  int score;
} Hit;

struct _GwCommandList
{
  GtkPopover parent_instance;

  GtkEditable *command_entry;
  GtkScrolledWindow *scroller;
  GtkListBox *command_list;
  GtkLabel *command_count;

  GwWindow *window;
  GtkWidget *focus_before; /* weak */
  GPtrArray *commands;
  GArray *entries;
  Hit hits[MAX_ROWS]; /* best first */
  int n_hits;
};

G_DEFINE_FINAL_TYPE (GwCommandList, gw_command_list, GTK_TYPE_POPOVER)

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->path);
  g_free (entry->text);
  g_free (entry->letters);
  g_free (entry->extra);
}

/* The action's own name lets English find a command in any language. */
static void
add_command (GwCommandList *self, const GwCommand *command)
{
  g_autofree char *extra = g_strjoin (" ", command->action, command->hint, NULL);
  Entry entry = { command };

  entry.text = command->place != NULL ? g_strconcat (command->place, " ▸ ", command->title, NULL)
                                      : g_strdup (command->title);
  entry.name_start = strlen (entry.text) - strlen (command->title);
  entry.letters = gw_match_text_new (entry.text, entry.name_start);
  entry.extra = gw_match_text_new (strchr (extra, '.') + 1, 0);
  g_array_append_val (self->entries, entry);
}

static void
add_file (GwCommandList *self, const char *path, const char *kind)
{
  Entry entry = { NULL, g_strdup (path), kind,
                  gw_shorten_paths (gw_window_get_context (self->window), path) };
  const char *slash = strrchr (entry.text, G_DIR_SEPARATOR);

  entry.name_start = slash != NULL ? slash + 1 - entry.text : 0;
  entry.letters = gw_match_text_new (entry.text, entry.name_start);
  g_array_append_val (self->entries, entry);
}

static void
add_files (GwCommandList *self)
{
  const struct
  {
    GwFileKind kind;
    const char *title;
  } kinds[] = {
    { GW_FILE_LEVEL, _ ("Level") },         { GW_FILE_BEHAVIOUR, _ ("Behaviour") },
    { GW_FILE_TABLE, _ ("Table") },         { GW_FILE_SCENARIO, _ ("Scenario") },
    { GW_FILE_RECORDING, _ ("Recording") }, { GW_FILE_TEMPLATE, _ ("Type") },
    { GW_FILE_TILESET, _ ("Tileset") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_auto (GStrv) paths = gw_project_list_get_paths (self->window->project_list, kinds[i].kind);

      for (char **path = paths; *path != NULL; path++)
        add_file (self, *path, kinds[i].title);
    }
}

static GtkWidget *
add_label (GtkWidget *box, const char *css_class, PangoEllipsizeMode ellipsize)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", ellipsize, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
make_row (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  g_object_set (add_label (box, "name", PANGO_ELLIPSIZE_MIDDLE), "hexpand", TRUE, "max-width-chars",
                1, NULL);
  add_label (box, "dim-label", PANGO_ELLIPSIZE_NONE);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
}

static void
fill_row (GtkListBoxRow *row, const Entry *entry)
{
  const GwCommand *command = entry->command;
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  GtkWidget *name = gtk_widget_get_next_sibling (icon);
  const char *note = command != NULL ? command->keys : entry->kind;
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *dim = pango_attr_foreground_alpha_new (G_MAXUINT16 * 2 / 3);

  dim->end_index = (guint) entry->name_start;
  pango_attr_list_insert (attributes, dim);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), command == NULL  ? "text-x-generic-symbolic"
                                                  : command->is_on ? "object-select-symbolic"
                                                                   : NULL);
  gtk_label_set_text (GTK_LABEL (name), entry->text);
  gtk_label_set_attributes (GTK_LABEL (name), attributes);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (name)), note != NULL ? note : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), command != NULL ? command->hint : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, entry->text,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, note != NULL ? note : "",
                                  -1);
}

/* The cursor stays in the entry. */
static void
choose_row (GwCommandList *self, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->command_list, index);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bounds;

  gtk_list_box_select_row (self->command_list, row);
  if (row == NULL)
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->command_entry),
                                     GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT);
      return;
    }

  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->command_entry),
                                  GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT, row, -1);
  if (index == 0)
    gtk_adjustment_set_value (adjustment, 0);
  else if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->command_list), &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y,
                               bounds.origin.y + 1.5 * bounds.size.height);
}

static void
show_hits (GwCommandList *self, guint n_matches)
{
  GtkListBoxRow *row;
  g_autofree char *count =
      n_matches > MAX_ROWS
          ? g_strdup_printf (_ ("Showing %d of %u. Type to narrow the list."), MAX_ROWS, n_matches)
          : g_strdup_printf (ngettext ("%u match", "%u matches", n_matches), n_matches);

  choose_row (self, -1);
  while ((row = gtk_list_box_get_row_at_index (self->command_list, self->n_hits)) != NULL)
    gtk_list_box_remove (self->command_list, GTK_WIDGET (row));
  for (int i = 0; i < self->n_hits; i++)
    {
      if (gtk_list_box_get_row_at_index (self->command_list, i) == NULL)
        gtk_list_box_append (self->command_list, make_row ());
      fill_row (gtk_list_box_get_row_at_index (self->command_list, i), self->hits[i].entry);
    }
  gtk_label_set_text (self->command_count, count);
  choose_row (self, 0);
}

static void
keep_if_among_best (GwCommandList *self, Hit hit)
{
  int place = self->n_hits;

  while (place > 0 && self->hits[place - 1].score < hit.score)
    place--;
  if (place == MAX_ROWS)
    return;

  self->n_hits = MIN (self->n_hits + 1, MAX_ROWS);
  memmove (&self->hits[place + 1], &self->hits[place], (self->n_hits - place - 1) * sizeof hit);
  self->hits[place] = hit;
}

static void
search (GwCommandList *self)
{
  g_autofree GwMatchText *query =
      gw_match_text_new (gtk_editable_get_text (self->command_entry), 0);
  guint n_matches = 0;

  self->n_hits = 0;
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);
      Hit hit = { entry, gw_match_score (query, entry->letters, entry->extra) };

      n_matches += hit.score > 0;
      if (hit.score > 0)
        keep_if_among_best (self, hit);
    }
  show_hits (self, n_matches);
}

static void
on_row_activated (GwCommandList *self, GtkListBoxRow *row)
{
  g_autoptr (GwCommandList) held = g_object_ref (self);
  const Entry *entry = self->hits[gtk_list_box_row_get_index (row)].entry;

  gtk_popover_popdown (GTK_POPOVER (self));
  if (entry->command != NULL)
    gw_command_run (entry->command);
  else
    gw_window_show_file (self->window, entry->path);
}

static void
on_entry_activated (GwCommandList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->command_list);

  if (row != NULL)
    on_row_activated (self, row);
}

/* It hears only what the entry and its input method leave. */
static gboolean
on_key_pressed (GwCommandList *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->command_list);
  int step = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down || key == GDK_KEY_Tab) -
             (key == GDK_KEY_Up || key == GDK_KEY_KP_Up || key == GDK_KEY_ISO_Left_Tab);
  int leap = PAGE_ROWS * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));

  if (row != NULL && step != 0)
    choose_row (self, (gtk_list_box_row_get_index (row) + step + self->n_hits) % self->n_hits);
  else if (row != NULL && leap != 0)
    choose_row (self, CLAMP (gtk_list_box_row_get_index (row) + leap, 0, self->n_hits - 1));
  return step != 0 || leap != 0;
}

static gboolean
go_away (gpointer self)
{
  GtkWidget *parent = gtk_widget_get_parent (self);

  if (parent != NULL && g_object_get_data (G_OBJECT (parent), LIST_KEY) == self)
    g_object_set_data (G_OBJECT (parent), LIST_KEY, NULL);
  return G_SOURCE_REMOVE;
}

static void
gw_command_list_closed (GtkPopover *popover)
{
  GwCommandList *self = GW_COMMAND_LIST (popover);

  gw_window_restore_focus (self->window, self->focus_before);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, go_away, g_object_ref (self), g_object_unref);
}

static void
on_anchor_unrealized (GObject *anchor)
{
  g_object_set_data (anchor, LIST_KEY, NULL);
}

void
gw_show_command_list (GwWindow *window)
{
  /* A box, whose layout places popovers. */
  GtkWidget *anchor = gtk_widget_get_parent (GTK_WIDGET (window->toasts));
  GwCommandList *self = g_object_new (GW_TYPE_COMMAND_LIST, NULL);
  graphene_rect_t bounds;

  self->window = window;
  g_set_weak_pointer (&self->focus_before, gtk_window_get_focus (GTK_WINDOW (window)));
  self->commands = gw_find_commands (window);
  for (guint i = 0; i < self->commands->len; i++)
    add_command (self, self->commands->pdata[i]);
  if (window->project_list != NULL)
    add_files (self);
  search (self);

  gtk_widget_set_parent (GTK_WIDGET (self), anchor);
  g_object_set_data_full (G_OBJECT (anchor), LIST_KEY, self, (GDestroyNotify) gtk_widget_unparent);
  g_signal_handlers_disconnect_by_func (anchor, on_anchor_unrealized, NULL);
  g_signal_connect (anchor, "unrealize", G_CALLBACK (on_anchor_unrealized), NULL);
  if (gtk_widget_compute_bounds (GTK_WIDGET (window->toasts), anchor, &bounds))
    gtk_popover_set_pointing_to (GTK_POPOVER (self), &(GdkRectangle){ 0, (int) bounds.origin.y,
                                                                      (int) bounds.size.width, 6 });
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->command_entry));
}

static void
gw_command_list_finalize (GObject *object)
{
  GwCommandList *self = GW_COMMAND_LIST (object);

  g_clear_weak_pointer (&self->focus_before);
  g_array_unref (self->entries);
  g_ptr_array_unref (self->commands);

  G_OBJECT_CLASS (gw_command_list_parent_class)->finalize (object);
}

static void
gw_command_list_class_init (GwCommandListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_command_list_finalize;
  GTK_POPOVER_CLASS (klass)->closed = gw_command_list_closed;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-command-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GwCommandList, command_entry);
  gtk_widget_class_bind_template_child (widget_class, GwCommandList, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwCommandList, command_list);
  gtk_widget_class_bind_template_child (widget_class, GwCommandList, command_count);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
gw_command_list_init (GwCommandList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);
}

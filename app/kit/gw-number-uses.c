#include "kit/gw-number-uses.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-editor-module.h"
#include "plugin/gw-registry.h"

#define OFFER_KEY "gw-number-offer"
#define SOURCE_KEY "gw-number-source"

/* What the last menu was about. */
typedef struct
{
  GwWorkspace *workspace;
  GtkWidget *widget;
  GwNumberSite site;
} Offer;

typedef struct
{
  GwWorkspace *workspace;
  GwField *field;
  GwNumberSiteFunc func;
  gpointer data;
} Source;

typedef struct
{
  GwWorkspace *workspace;
  GtkTextView *view;
  GwDocument *document;
  GMenu *section; /* of the view's menu */
} TextSource;

static const GwNumberUse *
get_use (GwWorkspace *workspace, guint index)
{
  GwContext *context = gw_workspace_get_context (workspace);
  const GwModule *loaded = gw_context_get_modules (context)->pdata[index];
  const GwEditorModule *module =
      loaded->plugin != NULL ? gw_editor_module_get (context, loaded->plugin, NULL) : NULL;

  return module != NULL ? module->number_use : NULL;
}

static void
start_use (GSimpleAction *action, GVariant *index, gpointer data)
{
  const Offer *offer = data;

  if (gw_node_is_attached (offer->site.node))
    get_use (offer->workspace, g_variant_get_uint32 (index))
        ->start (offer->widget, offer->workspace, &offer->site);
}

static Offer *
get_offer (GtkWidget *widget)
{
  static const GActionEntry entries[] = { { "use", start_use, "u" } };
  Offer *offer = g_object_get_data (G_OBJECT (widget), OFFER_KEY);

  if (offer == NULL)
    {
      g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

      offer = g_new0 (Offer, 1);
      g_object_set_data_full (G_OBJECT (widget), OFFER_KEY, offer, g_free);
      g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, 1, offer);
      gtk_widget_insert_action_group (widget, "number", G_ACTION_GROUP (actions));
    }
  return offer;
}

void
gw_number_uses_fill_menu (GwWorkspace *workspace,
                          GtkWidget *widget,
                          const GwNumberSite *site,
                          GMenu *menu)
{
  GwContext *context = gw_workspace_get_context (workspace);
  Offer *offer = get_offer (widget);

  *offer = (Offer){ workspace, widget, *site };
  if (site->attribute != NULL)
    offer->site.attribute = gw_context_intern (context, site->attribute);
  if (site->property != NULL)
    offer->site.property = gw_context_intern (context, site->property);

  for (guint i = 0; i < gw_context_get_modules (context)->len; i++)
    {
      const GwNumberUse *use = get_use (workspace, i);
      g_autofree char *action = g_strdup_printf ("number.use(uint32 %u)", i);

      if (use != NULL && use->applies (site))
        g_menu_append (menu, _ (use->label), action);
    }
}

static guint
find_cursor (GtkWidget *input)
{
  g_autofree char *before = NULL;

  if (GTK_IS_EDITABLE (input))
    before = gtk_editable_get_chars (GTK_EDITABLE (input), 0,
                                     gtk_editable_get_position (GTK_EDITABLE (input)));
  else
    {
      GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (input));
      GtkTextIter start, cursor;

      gtk_text_buffer_get_start_iter (buffer, &start);
      gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
      before = gtk_text_iter_get_text (&start, &cursor);
    }
  return (guint) strlen (before);
}

/* Not before a menu is wanted, since it loads every editor module. */
static void
prepare_menu (const Source *source)
{
  GtkWidget *input = gw_field_get_input (source->field);
  g_autoptr (GMenu) menu = g_menu_new ();
  GwNumberSite site = { .cursor = find_cursor (input) };

  if (source->func (source->data, source->field, &site) && site.node != NULL)
    gw_number_uses_fill_menu (source->workspace, GTK_WIDGET (source->field), &site, menu);
  g_object_set (input, "extra-menu", menu, NULL);
}

static gboolean
opens_menu (guint key)
{
  return key == GDK_KEY_Menu || key == GDK_KEY_F10;
}

static gboolean
on_key_pressed (const Source *source, guint key)
{
  if (opens_menu (key))
    prepare_menu (source);
  return GDK_EVENT_PROPAGATE;
}

/* The handlers run just before the widget's own open its menu. It takes over `source`. */
static void
forestall_menu (GtkWidget *widget, gpointer source, GCallback on_click, GCallback on_key)
{
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *keys =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_object_set_data_full (G_OBJECT (widget), SOURCE_KEY, source, g_free);
  g_signal_connect_swapped (click, "pressed", on_click, source);
  g_signal_connect_swapped (keys, "key-pressed", on_key, source);
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, keys);
}

void
gw_field_offer_number_uses (GwField *field,
                            GwWorkspace *workspace,
                            GwNumberSiteFunc func,
                            gpointer data)
{
  GtkWidget *input = field != NULL ? gw_field_get_input (field) : NULL;
  Source source = { workspace, field, func, data };

  if (GTK_IS_ENTRY (input) || GTK_IS_TEXT_VIEW (input))
    forestall_menu (GTK_WIDGET (field), g_memdup2 (&source, sizeof source),
                    G_CALLBACK (prepare_menu), G_CALLBACK (on_key_pressed));
}

static void
prepare_line_menu (const TextSource *source, const GtkTextIter *place)
{
  guint line = (guint) gtk_text_iter_get_line (place) + 1;
  GwNumberSite site = { gw_document_get_line_node (source->document, line), .is_whole = TRUE };

  g_menu_remove_all (source->section);
  gw_number_uses_fill_menu (source->workspace, GTK_WIDGET (source->view), &site, source->section);
}

static void
on_text_clicked (const TextSource *source, int n_presses, double x, double y)
{
  GtkTextIter place;
  int height = 0;

  gtk_text_view_window_to_buffer_coords (source->view, GTK_TEXT_WINDOW_WIDGET, 0, (int) y, NULL,
                                         &height);
  gtk_text_view_get_line_at_y (source->view, &place, height, NULL);
  prepare_line_menu (source, &place);
}

static gboolean
on_text_key_pressed (const TextSource *source, guint key)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (source->view);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  if (opens_menu (key))
    prepare_line_menu (source, &cursor);
  return GDK_EVENT_PROPAGATE;
}

void
gw_text_view_offer_number_uses (GtkTextView *view, GwWorkspace *workspace, GwDocument *document)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();
  TextSource source = { workspace, view, document, section };

  if (gtk_text_view_get_extra_menu (view) != NULL)
    g_menu_append_section (menu, NULL, gtk_text_view_get_extra_menu (view));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  gtk_text_view_set_extra_menu (view, G_MENU_MODEL (menu));
  forestall_menu (GTK_WIDGET (view), g_memdup2 (&source, sizeof source),
                  G_CALLBACK (on_text_clicked), G_CALLBACK (on_text_key_pressed));
}

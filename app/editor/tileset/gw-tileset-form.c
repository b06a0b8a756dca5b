#include "gw-tileset-form.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/gw-accessible.h"
#include "kit/gw-dialogs.h"

#define FORM_KEY "gw-tileset-form"
#define FIELD_KEY "gw-form-field"
#define STEP_KEY "gw-step"
#define SWATCH_KEY "gw-swatch"

static void
form_free (gpointer data)
{
  GwTilesetForm *form = data;

  g_ptr_array_unref (form->fields);
  g_object_unref (form->model);
  g_free (form);
}

gpointer
gw_tileset_form_find (GtkWidget *widget)
{
  while (widget != NULL && g_object_get_data (G_OBJECT (widget), FORM_KEY) == NULL)
    widget = gtk_widget_get_parent (widget);
  return widget != NULL ? g_object_get_data (G_OBJECT (widget), FORM_KEY) : NULL;
}

GwTileset *
gw_tileset_form_get_tileset (GwTilesetForm *form)
{
  return gw_tileset_model_get_tileset (form->model);
}

static void
show_colour (GtkColorChooser *swatch, const char *text)
{
  guint32 rgb = 0;

  if (text != NULL)
    gw_parse_colour (text, &rgb);
  gtk_color_chooser_set_rgba (swatch,
                              &(GdkRGBA){ (rgb >> 16 & 0xff) / 255.0f, (rgb >> 8 & 0xff) / 255.0f,
                                          (rgb & 0xff) / 255.0f, 1 });
}

void
gw_tileset_form_update (GwTilesetForm *form)
{
  if (form->update != NULL)
    form->update (form);
  for (guint i = 0; i < form->fields->len; i++)
    {
      const GwFormField *field = g_object_get_data (form->fields->pdata[i], FIELD_KEY);
      GtkColorChooser *swatch = g_object_get_data (form->fields->pdata[i], SWATCH_KEY);
      const char *value = field->get (form, &field->spec);

      gw_field_set_value (form->fields->pdata[i], value);
      if (swatch != NULL)
        show_colour (swatch, value);
    }
}

static void
on_model_changed (GtkWidget *panel)
{
  gw_tileset_form_update (gw_tileset_form_find (panel));
}

static GtkWidget *
make_heading (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ "heading", NULL },
                       NULL);
}

gpointer
gw_tileset_form_new (gsize size, GwTilesetModel *model, const char *title)
{
  GwTilesetForm *form = g_malloc0 (size);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", column, NULL);

  form->model = g_object_ref (model);
  form->fields = g_ptr_array_new ();
  form->box = GTK_BOX (column);
  form->heading = gw_tileset_form_add_heading (form, title);
  form->title = GTK_LABEL (gtk_widget_get_first_child (GTK_WIDGET (form->heading)));
  form->panel = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                              "hexpand", FALSE, "child", viewport, NULL);
  gtk_widget_add_css_class (column, "tileset-form");
  gw_field_keep_in_view (GTK_VIEWPORT (viewport));
  g_object_set_data_full (G_OBJECT (form->panel), FORM_KEY, form, form_free);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_model_changed), form->panel,
                           G_CONNECT_SWAPPED);
  return form;
}

GtkWidget *
gw_tileset_form_add (GwTilesetForm *form, GtkWidget *widget)
{
  gtk_box_append (form->box, widget);
  return widget;
}

GtkWidget *
gw_tileset_form_add_section (GwTilesetForm *form)
{
  form->box = GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (form->heading)));
  form->box = GTK_BOX (gw_tileset_form_add (form, gtk_box_new (GTK_ORIENTATION_VERTICAL, 8)));
  return GTK_WIDGET (form->box);
}

GtkBox *
gw_tileset_form_add_heading (GwTilesetForm *form, const char *text)
{
  GtkBox *row = GTK_BOX (gw_tileset_form_add (form, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0)));

  gtk_box_append (row, make_heading (text));
  return row;
}

static void
on_field_changed (GtkWidget *widget, const char *value, const GwFormField *field)
{
  GwTilesetForm *form = gw_tileset_form_find (widget);
  gboolean is_default = *value == '\0' || g_strcmp0 (value, field->spec.default_value) == 0;

  if (form == NULL)
    return;

  GwHistory *history = gw_tileset_model_get_history (form->model);

  gw_history_begin (history, _ (field->spec.label));
  field->set (form, &field->spec, is_default ? NULL : value);
  gw_history_commit_merging (history, widget);
}

GwField *
gw_tileset_form_add_fields (GwTilesetForm *form, const GwFormField *fields, guint n_fields)
{
  GtkWidget *widget = NULL;

  for (const GwFormField *field = fields; field < fields + n_fields; field++)
    {
      widget = gw_tileset_form_add (form, gw_field_new (&field->spec, GETTEXT_PACKAGE));
      g_ptr_array_add (form->fields, widget);
      g_object_set_data (G_OBJECT (widget), FIELD_KEY, (gpointer) field);
      g_signal_connect (widget, "changed", G_CALLBACK (on_field_changed), (gpointer) field);
      g_signal_connect_swapped (widget, "finished", G_CALLBACK (gw_history_seal),
                                gw_tileset_model_get_history (form->model));
    }
  return GW_FIELD (widget);
}

static void
on_colour_set (GtkWidget *swatch, const GwFormField *field)
{
  GwTilesetForm *form = gw_tileset_form_find (swatch);
  GdkRGBA colour;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (swatch), &colour);

  g_autofree char *code =
      g_strdup_printf ("#%02lx%02lx%02lx", lroundf (colour.red * 255), lroundf (colour.green * 255),
                       lroundf (colour.blue * 255));

  on_field_changed (swatch, code, field);
  if (form != NULL)
    gw_history_seal (gw_tileset_model_get_history (form->model));
}

void
gw_tileset_form_add_colour_field (GwTilesetForm *form, const GwFormField *field)
{
  GtkBox *column = form->box;
  GtkWidget *swatch = gw_colour_button_new (_ (field->spec.label));
  g_autofree char *name = g_strconcat ("choose:", field->spec.label, NULL);

  form->box = GTK_BOX (gw_tileset_form_add (form, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4)));

  GwField *entry = gw_tileset_form_add_fields (form, field, 1);

  gtk_widget_set_hexpand (GTK_WIDGET (entry), TRUE);
  g_object_set_data (G_OBJECT (entry), SWATCH_KEY, gw_tileset_form_add (form, swatch));
  g_object_set (swatch, "name", name, "use-alpha", FALSE, "valign", GTK_ALIGN_END, "tooltip-text",
                _ ("Choose a Colour"), NULL);
  g_signal_connect (swatch, "color-set", G_CALLBACK (on_colour_set), (gpointer) field);
  form->box = column;
}

static void
on_button_clicked (GtkWidget *button, const GwFormFunc *func)
{
  GwTilesetForm *form = gw_tileset_form_find (button);
  GwHistory *history = gw_tileset_model_get_history (form->model);

  gw_history_begin (history, g_object_get_data (G_OBJECT (button), STEP_KEY));
  (*func) (form);
  gw_history_commit (history);
}

static void
free_closure_data (gpointer data, GClosure *closure)
{
  g_free (data);
}

GtkWidget *
gw_tileset_form_add_button (
    GtkBox *box, const char *name, const char *icon, const char *label, GwFormFunc func)
{
  GtkWidget *button = icon != NULL ? g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame",
                                                   FALSE, "tooltip-text", label, NULL)
                                   : gtk_button_new_with_label (label);

  gtk_widget_set_name (button, name);
  g_object_set_data (G_OBJECT (button), STEP_KEY, (gpointer) label);
  g_signal_connect_data (button, "clicked", G_CALLBACK (on_button_clicked),
                         g_memdup2 (&func, sizeof func), free_closure_data, 0);
  gtk_box_append (box, button);
  return button;
}

GtkListBox *
gw_tileset_form_add_list (GwTilesetForm *form, const char *name)
{
  GtkWidget *list = gw_tileset_form_add (form, gtk_list_box_new ());

  gtk_widget_add_css_class (list, "navigation-sidebar");
  gw_set_accessible_name (list, name);
  return GTK_LIST_BOX (list);
}

void
gw_list_box_trim (GtkListBox *list, int n_rows, int selected)
{
  while (gtk_list_box_get_row_at_index (list, n_rows) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, n_rows)));
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, selected));
}

char *
gw_tileset_form_read_colour (GwTilesetForm *form, const char *typed, const char *prefix)
{
  g_autofree char *text = g_strstrip (g_strdup (typed != NULL ? typed : ""));
  guint32 argb;

  if (gw_parse_colour (text, &argb))
    return g_strdup_printf ("%s%06x", prefix, argb & 0xffffff);
  if (*text != '\0')
    gw_workspace_tell (gw_tileset_model_get_workspace (form->model),
                       _ ("“%s” is not a colour; type one such as #ff00ff"), text);
  return NULL;
}

void
gw_tileset_form_keep (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  g_object_set_data_full (G_OBJECT (form->panel), spec->label, g_strdup (value), g_free);
}

const char *
gw_tileset_form_recall (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  return g_object_get_data (G_OBJECT (form->panel), spec->label);
}

const char *
gw_tileset_form_get_kept (GwTilesetForm *form, const GwFormField *field)
{
  const char *value = gw_tileset_form_recall (form, &field->spec);

  return value != NULL ? value : field->spec.default_value;
}

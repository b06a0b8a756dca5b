/* The frames of the first selected tile. An edit gives the others the same pattern. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-sheet-marks.h"
#include "gw-sheet-mode.h"
#include "kit/gw-labels.h"

#define MAX_DURATION 3600000
#define PREVIEW_SIDE 96
#define THUMBNAIL_SIDE 32

typedef struct
{
  GwTilesetForm form;
  GtkLabel *note;
  GtkWidget *details;
  GtkWidget *preview;
  GtkToggleButton *adding;
  GtkWidget *apply;
  GtkListBox *list;

  GArray *frames;
  int shown_id; /* by the preview */
  int last_added;
  int chosen; /* the row to select at the next update, or -1 */
} AnimationForm;

static const GwAttributeSpec duration_spec = { N_ ("Duration"), N_ ("Milliseconds"),
                                               GW_ATTRIBUTE_NUMBER, .minimum = 1,
                                               .maximum = MAX_DURATION };

static int
get_model_id (GwTilesetForm *form)
{
  const GArray *selection = gw_tileset_model_get_selection (form->model);

  return selection->len > 0 ? (int) g_array_index (selection, guint, 0) : GW_NO_TILE;
}

static GwTileFrame *
get_frame (AnimationForm *self, int index)
{
  return index >= 0 && index < (int) self->frames->len
             ? &g_array_index (self->frames, GwTileFrame, index)
             : NULL;
}

static void
store_frames (GwTilesetForm *form)
{
  const GArray *selection = gw_tileset_model_get_selection (form->model);
  guint n_refused = 0;

  for (guint i = 0; i < selection->len; i++)
    n_refused += !gw_tile_set_frames (gw_tileset_form_get_tileset (form),
                                      g_array_index (selection, guint, i),
                                      ((AnimationForm *) form)->frames, get_model_id (form));
  if (n_refused > 0)
    gw_workspace_tell (
        gw_tileset_model_get_workspace (form->model),
        g_dngettext (GETTEXT_PACKAGE, "%u tile was left as it was: its frames would not be tiles",
                     "%u tiles were left as they were: their frames would not be tiles", n_refused),
        n_refused);
}

static guint
read_duration (const char *text)
{
  double number = 100;

  if (text != NULL)
    gw_parse_number (text, &number);
  return (guint) round (number);
}

static const GwFormField new_duration = {
  { N_ ("Milliseconds a frame"), N_ ("For the frames that you add"), GW_ATTRIBUTE_NUMBER,
    .default_value = "100", .minimum = 1, .maximum = MAX_DURATION },
  gw_tileset_form_recall,
  gw_tileset_form_keep
};

static void
set_all_durations (GwTilesetForm *form)
{
  AnimationForm *self = (AnimationForm *) form;

  for (guint i = 0; i < self->frames->len; i++)
    get_frame (self, i)->duration = read_duration (gw_tileset_form_get_kept (form, &new_duration));
  store_frames (form);
}

static int
get_selected_row (AnimationForm *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row != NULL ? gtk_list_box_row_get_index (row) : -1;
}

static void
move_frame (GwTilesetForm *form, int step)
{
  AnimationForm *self = (AnimationForm *) form;
  int index = get_selected_row (self);
  GwTileFrame *from = get_frame (self, index), *to = get_frame (self, index + step);

  if (from == NULL || to == NULL)
    return;

  GwTileFrame moved = *from;

  *from = *to;
  *to = moved;
  self->chosen = index + step;
  store_frames (form);
}

static void
raise_frame (GwTilesetForm *form)
{
  move_frame (form, -1);
}

static void
lower_frame (GwTilesetForm *form)
{
  move_frame (form, 1);
}

static void
remove_frame (GwTilesetForm *form)
{
  AnimationForm *self = (AnimationForm *) form;

  if (get_frame (self, get_selected_row (self)) == NULL)
    return;
  g_array_remove_index (self->frames, get_selected_row (self));
  store_frames (form);
}

static int
get_row_index (GtkWidget *part)
{
  GtkWidget *row = gtk_widget_get_ancestor (part, GTK_TYPE_LIST_BOX_ROW);

  return row != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : -1;
}

static void
on_duration_changed (GtkWidget *field, const char *value)
{
  AnimationForm *self = gw_tileset_form_find (field);
  GwTileFrame *frame = self != NULL ? get_frame (self, get_row_index (field)) : NULL;

  if (frame == NULL)
    return;

  GwHistory *history = gw_tileset_model_get_history (self->form.model);

  frame->duration = read_duration (value);
  gw_history_begin (history, _ ("Duration"));
  store_frames (&self->form);
  gw_history_commit (history);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimationForm *self = data;
  const GwTileFrame *frame = get_frame (self, get_row_index (GTK_WIDGET (area)));

  gw_tileset_model_draw_tile (self->form.model, cr,
                              frame != NULL ? frame->id : (guint) self->shown_id,
                              &(GwBox){ 0, 0, width, height });
}

static GtkWidget *
make_picture (AnimationForm *self, int side)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, self, NULL);
  return area;
}

static gboolean
play (GtkWidget *preview, GdkFrameClock *clock, gpointer data)
{
  AnimationForm *self = data;
  int id = get_model_id (data);
  gint64 total = 0;

  for (guint i = 0; i < self->frames->len; i++)
    total += get_frame (self, i)->duration;

  gint64 time = total > 0 ? gdk_frame_clock_get_frame_time (clock) / 1000 % total : -1;

  for (guint i = 0; time >= 0; time -= get_frame (self, i++)->duration)
    id = (int) get_frame (self, i)->id;
  if (id != self->shown_id)
    gtk_widget_queue_draw (preview);
  self->shown_id = id;
  return G_SOURCE_CONTINUE;
}

static void
add_row (AnimationForm *self, guint index)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *field = gw_field_new (&duration_spec, GETTEXT_PACKAGE);
  g_autofree char *name = g_strdup_printf ("frame:%u", index);

  gw_field_make_bare (GW_FIELD (field));
  gtk_widget_set_size_request (field, 72, -1);
  g_signal_connect (field, "changed", G_CALLBACK (on_duration_changed), NULL);
  gtk_widget_set_name (GTK_WIDGET (box), name);
  gtk_box_append (box, make_picture (self, THUMBNAIL_SIDE));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (box, field);
  gtk_list_box_append (self->list, GTK_WIDGET (box));
}

static void
show_row (AnimationForm *self, guint index)
{
  GtkWidget *box = gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->list, index));
  GtkWidget *picture = gtk_widget_get_first_child (box);
  g_autofree char *title = g_strdup_printf (_ ("Tile %u"), get_frame (self, index)->id);
  g_autofree char *duration = g_strdup_printf ("%u", get_frame (self, index)->duration);

  gtk_widget_queue_draw (picture);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (picture)), title);
  gw_field_set_value (GW_FIELD (gtk_widget_get_last_child (box)), duration);
}

static void
list_frames (AnimationForm *self)
{
  int n_frames = (int) self->frames->len;
  int selected = self->chosen >= 0 ? self->chosen : MAX (get_selected_row (self), 0);

  for (int i = 0; i < n_frames; i++)
    {
      if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
        add_row (self, i);
      show_row (self, i);
    }
  gw_list_box_trim (self->list, n_frames, MIN (selected, n_frames - 1));
  self->chosen = -1;
}

static void
update (GwTilesetForm *form)
{
  AnimationForm *self = (AnimationForm *) form;
  guint n_selected = gw_tileset_model_get_selection (form->model)->len;
  GwTile tile;

  gw_tileset_find_tile (gw_tileset_form_get_tileset (form), get_model_id (form), &tile);
  self->frames = gw_tile_list_frames (tile.node);
  g_object_set_data_full (G_OBJECT (form->panel), "frames", self->frames,
                          (GDestroyNotify) g_array_unref);
  list_frames (self);

  g_autofree char *title = g_strdup_printf (_ ("Animation of Tile %u"), tile.id);

  gtk_label_set_text (form->title, n_selected > 0 ? title : _ ("Animation"));
  gtk_label_set_text (self->note,
                      n_selected > 0
                          ? _ ("Each edit gives the other selected tiles the same pattern, counted "
                               "from their own place on the sheet.")
                          : _ ("Select the tile to animate, or several that move together."));
  gtk_widget_set_visible (GTK_WIDGET (self->note), n_selected != 1);
  gtk_widget_set_visible (self->details, n_selected > 0);
  gtk_widget_set_visible (self->apply, n_selected > 1 && self->frames->len > 0);
  gtk_widget_queue_draw (self->preview);
}

static GwTilesetForm *
make_form (GwTilesetModel *model)
{
  AnimationForm *self = gw_tileset_form_new (sizeof *self, model, "");
  GwTilesetForm *form = &self->form;

  form->update = update;
  self->chosen = -1;
  self->note = GTK_LABEL (gw_tileset_form_add (form, gw_hint_label_new ("")));
  self->details = gw_tileset_form_add_section (form);
  self->preview = gw_tileset_form_add (form, make_picture (self, PREVIEW_SIDE));
  gtk_widget_add_tick_callback (self->preview, play, self, NULL);
  self->adding = GTK_TOGGLE_BUTTON (gw_tileset_form_add (
      form, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "add-frames", "label", _ ("Add Frames"),
                          "tooltip-text", _ ("While this is on, click tiles to add them as frames"),
                          NULL)));
  gw_tileset_form_add_fields (form, &new_duration, 1);
  self->apply = gw_tileset_form_add_button (form->box, "apply-frames", NULL,
                                            _ ("Apply to Selected Tiles"), store_frames);

  GtkBox *heading = gw_tileset_form_add_heading (form, _ ("Frames"));

  gw_tileset_form_add_button (heading, "time-frames", "document-open-recent-symbolic",
                              _ ("Give All Frames This Duration"), set_all_durations);
  gw_tileset_form_add_button (heading, "raise-frame", "go-up-symbolic", _ ("Move Frame Earlier"),
                              raise_frame);
  gw_tileset_form_add_button (heading, "lower-frame", "go-down-symbolic", _ ("Move Frame Later"),
                              lower_frame);
  gw_tileset_form_add_button (heading, "remove-frame", "list-remove-symbolic", _ ("Remove Frame"),
                              remove_frame);
  self->list = gw_tileset_form_add_list (form, _ ("Frames"));
  return form;
}

static void
decorate (GwTilesetForm *form, const GwSheetMark *mark)
{
  AnimationForm *self = (AnimationForm *) form;
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; i < self->frames->len; i++)
    if (get_frame (self, i)->id == mark->tile.id)
      g_string_append_printf (numbers, "%s%u", numbers->len > 0 ? ", " : "", i + 1);
  if (numbers->len > 0)
    gw_mark_text (mark, numbers->str);
  gw_mark_animated (mark);
}

static gboolean
selects (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  return get_model_id (form) == GW_NO_TILE ||
         !(gtk_toggle_button_get_active (((AnimationForm *) form)->adding) ||
           (stroke->erases && !stroke->by_key));
}

static void
paint (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  AnimationForm *self = (AnimationForm *) form;

  if (!gw_stroke_touches_tile (stroke) || (stroke->erases && stroke->by_key) ||
      (stroke->phase == GW_STROKE_MOVE && stroke->spot.id == self->last_added))
    return;

  GwTileFrame frame = { stroke->spot.id,
                        read_duration (gw_tileset_form_get_kept (form, &new_duration)) };

  self->last_added = stroke->spot.id;
  self->chosen = (int) self->frames->len;
  g_array_append_val (self->frames, frame);
  store_frames (form);
}

const GwSheetMode gw_animation_mode = {
  .id = "animation",
  .label = N_ ("Animation"),
  .hint = N_ ("Select tiles to animate, then right-drag over their frames, or press Add Frames"),
  .step = N_ ("Add Frames"),
  .key = GDK_KEY_a,
  .make_form = make_form,
  .decorate = decorate,
  .selects = selects,
  .paint = paint,
};

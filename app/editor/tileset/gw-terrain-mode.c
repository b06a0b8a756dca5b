/* Terrain sets and their terrains, and painting those on the corners and edges of tiles. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-sheet-marks.h"
#include "gw-sheet-mode.h"
#include "kit/gw-labels.h"
#include "level/edits/gw-wang-edit.h"

typedef struct
{
  GwTilesetForm form;
  GPtrArray *sets;
  GtkListBox *set_list;
  GtkListBox *colour_list;
  GtkWidget *note;
  GtkWidget *set_details;
  GtkWidget *colour_details;
  GtkWidget *remove_set;
  GtkWidget *remove_colour;

  guint set_index;
  guint colour_index;
  gboolean listing;
  GwSheetSpot hovered;
  gboolean whole_tile;
} TerrainForm;

/* Distinct from each other, and from the greens and browns of most tiles. */
static const char *const new_colours[] = { "#e01b24", "#1c71d8", "#f6d32d", "#9141ac",
                                           "#33d1c9", "#ff7800", "#f66ac8", "#ffffff" };

static const GwWangSet *
get_set (GwTilesetForm *form)
{
  TerrainForm *self = (TerrainForm *) form;

  return self->set_index < self->sets->len ? self->sets->pdata[self->set_index] : NULL;
}

static const GwWangColour *
get_colour (GwTilesetForm *form)
{
  const GwWangSet *set = get_set (form);
  guint index = ((TerrainForm *) form)->colour_index;

  return set != NULL && index < set->colours->len
             ? &g_array_index (set->colours, GwWangColour, index)
             : NULL;
}

/* The chosen set's <wangset>, for an edit. One in an old format is brought up to date first. */
static GwNode *
open_set (GwTilesetForm *form)
{
  TerrainForm *self = (TerrainForm *) form;
  GwDocument *document = gw_node_get_document (get_set (form)->node);
  guint64 revision = gw_document_get_revision (document);
  GwNode *node = gw_wang_set_upgrade (get_set (form));

  if (revision == gw_document_get_revision (document))
    return node;

  gw_tileset_model_refresh (form->model);
  for (guint i = 0; i < self->sets->len; i++)
    if (((const GwWangSet *) self->sets->pdata[i])->node == node)
      self->set_index = i;
  return node;
}

static GdkRGBA
get_rgba (const GwWangSet *set, guint index)
{
  const char *text = g_array_index (set->colours, GwWangColour, index).colour;
  guint32 rgb = 0;

  if (!gw_parse_colour (text, &rgb))
    gw_parse_colour (new_colours[index % G_N_ELEMENTS (new_colours)], &rgb);
  return (GdkRGBA){ (rgb >> 16 & 0xff) / 255.0f, (rgb >> 8 & 0xff) / 255.0f, (rgb & 0xff) / 255.0f,
                    1 };
}

static const char *
get_set_value (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  static const char *const kinds[] = { "corner", "edge", "mixed" };
  const GwWangSet *set = get_set (form);

  if (set == NULL)
    return NULL;
  return spec->type == GW_ATTRIBUTE_CHOICE ? kinds[set->kind] : set->name;
}

static void
set_set_value (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  const char *fallback = spec->default_value != NULL ? spec->default_value : "";

  if (get_set (form) != NULL)
    gw_node_set (open_set (form), spec->name, value != NULL ? value : fallback);
}

static const char *
get_colour_value (GwTilesetForm *form, const GwAttributeSpec *spec)
{
  return get_colour (form) != NULL ? gw_node_get (get_colour (form)->node, spec->name) : NULL;
}

static void
set_colour_value (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  const char *fallback = spec->default_value != NULL ? spec->default_value : "";

  if (get_colour (form) == NULL)
    return;
  open_set (form);
  gw_node_set (get_colour (form)->node, spec->name, value != NULL ? value : fallback);
}

static void
set_colour_code (GwTilesetForm *form, const GwAttributeSpec *spec, const char *value)
{
  g_autofree char *code = gw_tileset_form_read_colour (form, value, "#");

  if (code != NULL)
    set_colour_value (form, spec, code);
}

static const GwChoice set_types[] = {
  { "corner", N_ ("Corners, for areas") },
  { "edge", N_ ("Edges, for roads and fences") },
  { "mixed", N_ ("Corners and edges") },
  { NULL },
};

static const GwFormField set_fields[] = {
  { { N_ ("Name of the set"), NULL, GW_ATTRIBUTE_TEXT, .name = "name" },
    get_set_value,
    set_set_value },
  { { N_ ("Tiles join by"), NULL, GW_ATTRIBUTE_CHOICE, .name = "type", .default_value = "corner",
      .choices = set_types },
    get_set_value,
    set_set_value },
};

static const GwFormField colour_fields[] = {
  { { N_ ("Name of the terrain"), NULL, GW_ATTRIBUTE_TEXT, .name = "name" },
    get_colour_value,
    set_colour_value },
  { { N_ ("Probability"), NULL, GW_ATTRIBUTE_NUMBER, .name = "probability", .default_value = "1",
      .maximum = 1e6 },
    get_colour_value,
    set_colour_value },
};

static const GwFormField code_field = {
  { N_ ("Colour"), "#rrggbb", GW_ATTRIBUTE_ID, .name = "color" },
  get_colour_value,
  set_colour_code,
};

static void
add_colour_to (TerrainForm *self, GwNode *set, guint index)
{
  g_autofree char *name = g_strdup_printf (_ ("Terrain %u"), index + 1);

  gw_wang_add_colour (set, name, new_colours[index % G_N_ELEMENTS (new_colours)]);
  self->colour_index = index;
}

static void
add_set (GwTilesetForm *form)
{
  TerrainForm *self = (TerrainForm *) form;
  g_autofree char *name = g_strdup_printf (_ ("Terrain Set %u"), self->sets->len + 1);

  add_colour_to (self, gw_wang_add_set (gw_tileset_form_get_tileset (form)->node, name, "corner"),
                 0);
  self->set_index = self->sets->len;
}

static void
remove_set (GwTilesetForm *form)
{
  gw_wang_remove_set (open_set (form));
}

static void
add_colour (GwTilesetForm *form)
{
  guint index = get_set (form)->colours->len;

  if (index < GW_WANG_MAX_COLOURS)
    add_colour_to ((TerrainForm *) form, open_set (form), index);
  else
    gw_workspace_tell (gw_tileset_model_get_workspace (form->model),
                       _ ("A set holds at most %d terrains"), GW_WANG_MAX_COLOURS);
}

static void
remove_colour (GwTilesetForm *form)
{
  gw_wang_remove_colour (open_set (form), ((TerrainForm *) form)->colour_index + 1);
}

/* Rows are used again, so that they keep the focus. `colour` may be NULL. */
static void
show_row (GtkListBox *list, guint index, const char *name, const GdkRGBA *colour)
{
  g_autofree char *swatch =
      colour != NULL
          ? g_strdup_printf ("<span color='#%02x%02x%02x'>●</span> %u  ", (int) (colour->red * 255),
                             (int) (colour->green * 255), (int) (colour->blue * 255), index + 1)
          : g_strdup ("");
  g_autofree char *escaped = g_markup_escape_text (*name != '\0' ? name : _ ("Unnamed"), -1);
  g_autofree char *markup = g_strconcat (swatch, escaped, NULL);
  g_autofree char *id = g_strconcat (colour != NULL ? "terrain:" : "terrain-set:", name, NULL);

  if (gtk_list_box_get_row_at_index (list, index) == NULL)
    gtk_list_box_append (
        list, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));

  GtkWidget *label = gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (list, index));

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_widget_set_name (label, id);
}

static void
list_sets (TerrainForm *self)
{
  for (guint i = 0; i < self->sets->len; i++)
    show_row (self->set_list, i, ((const GwWangSet *) self->sets->pdata[i])->name, NULL);
}

static void
update (GwTilesetForm *form)
{
  TerrainForm *self = (TerrainForm *) form;

  self->sets = gw_tileset_read_wang_sets (gw_tileset_form_get_tileset (form));
  g_object_set_data_full (G_OBJECT (form->panel), "sets", self->sets,
                          (GDestroyNotify) g_ptr_array_unref);
  self->set_index = MIN (self->set_index, MAX (self->sets->len, 1) - 1);

  const GwWangSet *set = self->sets->len > 0 ? self->sets->pdata[self->set_index] : NULL;
  guint n_colours = self->sets->len > 0 ? set->colours->len : 0;

  self->colour_index = MIN (self->colour_index, MAX (n_colours, 1) - 1);
  self->listing = TRUE;
  list_sets (self);
  for (guint i = 0; i < n_colours; i++)
    {
      GdkRGBA colour = get_rgba (set, i);

      show_row (self->colour_list, i, g_array_index (set->colours, GwWangColour, i).name, &colour);
    }
  gw_list_box_trim (self->set_list, self->sets->len, self->set_index);
  gw_list_box_trim (self->colour_list, n_colours, self->colour_index);
  self->listing = FALSE;

  gtk_widget_set_visible (self->note, set == NULL);
  gtk_widget_set_visible (self->set_details, set != NULL);
  gtk_widget_set_visible (self->colour_details, n_colours > 0);
  gtk_widget_set_sensitive (self->remove_set, set != NULL);
  gtk_widget_set_sensitive (self->remove_colour, n_colours > 0);
}

static void
on_row_selected (GtkListBox *list, GtkListBoxRow *row)
{
  TerrainForm *self = gw_tileset_form_find (GTK_WIDGET (list));

  if (self == NULL || self->listing || row == NULL)
    return;

  gw_field_finish_focused (GTK_WIDGET (list));
  *(list == self->set_list ? &self->set_index : &self->colour_index) =
      gtk_list_box_row_get_index (row);
  gw_tileset_model_notify (self->form.model);
}

static GtkListBox *
add_list (GwTilesetForm *form, const char *name)
{
  GtkListBox *list = gw_tileset_form_add_list (form, name);

  g_signal_connect (list, "row-selected", G_CALLBACK (on_row_selected), NULL);
  return list;
}

static GwTilesetForm *
make_form (GwTilesetModel *model)
{
  TerrainForm *self = gw_tileset_form_new (sizeof *self, model, _ ("Terrain Sets"));
  GwTilesetForm *form = &self->form;
  GtkBox *heading = form->heading;

  form->update = update;
  self->hovered.id = GW_NO_TILE;
  gw_tileset_form_add_button (heading, "add-terrain-set", "list-add-symbolic",
                              _ ("Add Terrain Set"), add_set);
  self->remove_set = gw_tileset_form_add_button (
      heading, "remove-terrain-set", "list-remove-symbolic", _ ("Remove Terrain Set"), remove_set);
  self->note = gw_tileset_form_add (
      form, gw_hint_label_new (_ ("Press + to add a set, then mark which parts of each tile are "
                                  "grass, water or wall. The terrain brush then joins them up.")));

  self->set_details = gw_tileset_form_add_section (form);
  self->set_list = add_list (form, _ ("Terrain Sets"));
  gw_tileset_form_add_fields (form, set_fields, G_N_ELEMENTS (set_fields));
  heading = gw_tileset_form_add_heading (form, _ ("Terrains"));
  gw_tileset_form_add_button (heading, "add-terrain", "list-add-symbolic", _ ("Add Terrain"),
                              add_colour);
  self->remove_colour = gw_tileset_form_add_button (
      heading, "remove-terrain", "list-remove-symbolic", _ ("Remove Terrain"), remove_colour);
  self->colour_list = add_list (form, _ ("Terrains"));

  self->colour_details = gw_tileset_form_add_section (form);
  gw_tileset_form_add_fields (form, colour_fields, G_N_ELEMENTS (colour_fields));
  gw_tileset_form_add_colour_field (form, &code_field);
  return form;
}

/* From a tile's middle towards each of its places. */
static const GwCell directions[GW_WANG_N_PLACES] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                                     { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

/* A bit for each place that a click there paints: in a tile's middle, all of them. */
static guint
find_places (const GwWangSet *set, GwPoint within, gboolean whole_tile)
{
  double nearest = INFINITY, reach = set->kind == GW_WANG_MIXED ? 1.0 / 3 : 0.25;
  guint all = 0, best = 0;

  for (guint place = 0; place < GW_WANG_N_PLACES; place++)
    {
      double distance = hypot (0.5 + reach * directions[place].x - within.x,
                               0.5 + reach * directions[place].y - within.y);

      if (!gw_wang_set_uses_place (set, place))
        continue;
      all |= 1u << place;
      if (distance < nearest)
        best = 1u << place;
      nearest = fmin (nearest, distance);
    }
  return whole_tile ? all : best;
}

static GwBox
get_place_box (const GwSheetMark *mark, const GwWangSet *set, guint place)
{
  GwCell way = directions[place];
  const GwBox *slot = &mark->slot;
  double share = set->kind == GW_WANG_CORNER ? 0.3 : 1.0 / 3;
  double width = round (slot->width * share), height = round (slot->height * share);

  return (GwBox){ slot->x + round ((way.x + 1) * (slot->width - width) / 2),
                  slot->y + round ((way.y + 1) * (slot->height - height) / 2), width, height };
}

static void
decorate (GwTilesetForm *form, const GwSheetMark *mark)
{
  TerrainForm *self = (TerrainForm *) form;
  const GwWangSet *set = get_set (form);

  if (set == NULL)
    return;

  const GwWangTile *tile = gw_wang_set_find_tile (set, mark->tile.id);
  guint hovered = get_colour (form) != NULL && self->hovered.id == (int) mark->tile.id
                      ? find_places (set, self->hovered.within, self->whole_tile)
                      : 0;

  cairo_set_line_width (mark->cr, 1);
  for (guint place = 0; place < GW_WANG_N_PLACES; place++)
    {
      gboolean is_hovered = (hovered & 1u << place) != 0;
      guint number = is_hovered ? self->colour_index + 1 : tile ? tile->wang.colours[place] : 0;

      if (number == 0)
        continue;

      GdkRGBA colour = get_rgba (set, number - 1);
      GwBox box = get_place_box (mark, set, place);

      cairo_rectangle (mark->cr, box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);
      cairo_set_source_rgba (mark->cr, colour.red, colour.green, colour.blue, 0.7);
      cairo_fill_preserve (mark->cr);
      cairo_set_source_rgba (mark->cr, is_hovered, is_hovered, is_hovered, 0.7);
      cairo_stroke (mark->cr);
      gw_mark_number (mark, &box, number, &colour);
    }
}

/* A stroke that starts in the middle of a tile paints whole tiles. */
static void
paint (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  TerrainForm *self = (TerrainForm *) form;
  GwPoint within = stroke->spot.within;

  self->hovered = stroke->spot;
  if (stroke->phase != GW_STROKE_HOVER)
    self->hovered.id = GW_NO_TILE;
  if (stroke->phase != GW_STROKE_MOVE)
    self->whole_tile = fmax (fabs (within.x - 0.5), fabs (within.y - 0.5)) < 1.0 / 6;

  if (get_colour (form) == NULL && stroke->phase == GW_STROKE_BEGIN)
    gw_workspace_tell (gw_tileset_model_get_workspace (form->model),
                       _ ("Add a terrain to paint with first"));
  if (get_colour (form) == NULL || !gw_stroke_touches_tile (stroke))
    return;

  guint places = find_places (get_set (form), within, self->whole_tile);

  gw_wang_paint (open_set (form), stroke->spot.id, places,
                 stroke->erases ? 0 : self->colour_index + 1);
}

const GwSheetMode gw_terrain_mode = {
  .id = "terrain",
  .label = N_ ("Terrain"),
  .hint =
      N_ ("Drag over corners or edges, or from a tile’s middle for whole tiles; right-drag erases"),
  .step = N_ ("Paint Terrain on Tiles"),
  .key = GDK_KEY_t,
  .make_form = make_form,
  .decorate = decorate,
  .paint = paint,
};

/* The words in a diagram: what each item and arrow says, and how much room that takes. */

#include <glib/gi18n-lib.h>

#include "plugin/gw-described.h"
#include "plugin/gw-steps.h"
#include "render/diagram/gw-diagram-edit.h"
#include "render/diagram/gw-diagram-markup.h"
#include "render/diagram/gw-diagram-private.h"

#define MAX_NOTE_CHARACTERS 2000
#define MAX_NOTE_LINES 40
#define MAX_ITEM_LINES 40
#define LINE_GAP 2.0
#define MARGIN_X 13.0
#define MARGIN_Y 10.0
#define MIN_WIDTH 96.0
#define ROOM_PER_ARROW 20.0 /* a busy node is wider, so that its arrows stay apart */
#define DOT_SIZE 20.0
#define WORD_OVERHANG 1.6 /* how much wider than its style a text may grow to keep a word whole */

typedef struct
{
  const char *font;
  int width;
  int max_lines;
  PangoAlignment alignment;
} Style;

static const Style heading_style = { "Cantarell, Sans Bold 14px", 190, 3, PANGO_ALIGN_CENTER };
static const Style tree_heading_style = { "Cantarell, Sans Bold 13px", 150, 4, PANGO_ALIGN_CENTER };
static const Style detail_style = { "Cantarell, Sans 12px", 210, 3, PANGO_ALIGN_CENTER };
static const Style remark_style = { "Cantarell, Sans 11px", 210, 2, PANGO_ALIGN_CENTER };
static const Style label_style = { "Cantarell, Sans 12px", 200, 3, PANGO_ALIGN_CENTER };
static const Style note_style = { "Cantarell, Sans 13px", 220, MAX_NOTE_CHARACTERS,
                                  PANGO_ALIGN_LEFT };
static const Style mark_style = { "Cantarell, Sans Bold 11px", 100, 1, PANGO_ALIGN_CENTER };

struct GwDiagramText
{
  PangoContext *context;
  GHashTable *used;
  GHashTable *unused;
};

PangoContext *
gw_diagram_text_make_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted text has the same size at every zoom. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

GwDiagramText *
gw_diagram_text_new (void)
{
  GwDiagramText *text = g_new0 (GwDiagramText, 1);

  text->context = gw_diagram_text_make_context ();
  text->used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  text->unused = g_hash_table_new_similar (text->used);
  return text;
}

void
gw_diagram_text_free (GwDiagramText *text)
{
  g_hash_table_unref (text->used);
  g_hash_table_unref (text->unused);
  g_object_unref (text->context);
  g_free (text);
}

void
gw_diagram_text_sweep (GwDiagramText *text)
{
  g_hash_table_unref (text->unused);
  text->unused = text->used;
  text->used = g_hash_table_new_similar (text->unused);
}

/* Wraps in lines of about one length, so that no word is left alone on the last. */
static void
wrap (PangoLayout *layout, const Style *style)
{
  int wide = style->width;
  int narrow = wide / 2;
  int n_lines;
  int width;

  pango_layout_set_width (layout, wide * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, NULL);
  n_lines = pango_layout_get_line_count (layout);
  if (width > wide)
    wide = width < wide * WORD_OVERHANG ? width + 1 : wide;
  else if (style->alignment == PANGO_ALIGN_CENTER && pango_layout_is_wrapped (layout))
    while (wide - narrow > 8)
      {
        int middle = (wide + narrow) / 2;

        pango_layout_set_width (layout, middle * PANGO_SCALE);
        pango_layout_get_pixel_size (layout, &width, NULL);
        if (width <= middle && pango_layout_get_line_count (layout) == n_lines)
          wide = middle;
        else
          narrow = middle;
      }

  pango_layout_set_width (layout, wide * PANGO_SCALE);
  pango_layout_set_height (layout, -style->max_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
}

static PangoLayout *
make_layout (GwDiagramText *text, const Style *style, const char *markup)
{
  PangoLayout *layout = pango_layout_new (text->context);
  PangoFontDescription *font = pango_font_description_from_string (style->font);
  g_autofree char *unbroken = g_strdup_printf ("<span insert_hyphens='false'>%s</span>", markup);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_markup (layout, unbroken, -1);
  wrap (layout, style);
  pango_layout_set_alignment (layout, style->alignment);
  pango_font_description_free (font);
  return layout;
}

static PangoLayout *
get_layout (GwDiagramText *text, const Style *style, const char *markup)
{
  g_autofree char *key = g_strdup_printf ("%p%s", (const void *) style, markup);
  PangoLayout *layout = g_hash_table_lookup (text->used, key);

  if (layout != NULL)
    return layout;

  layout = g_hash_table_lookup (text->unused, key);
  layout = layout != NULL ? g_object_ref (layout) : make_layout (text, style, markup);
  g_hash_table_insert (text->used, g_steal_pointer (&key), layout);
  return layout;
}

static GwBounds
measure_layout (PangoLayout *layout)
{
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  return (GwBounds){ 0, 0, extents.width, extents.height };
}

static GwDiagramLine
make_line (GwDiagram *diagram, const Style *style, const char *markup)
{
  PangoLayout *layout = get_layout (diagram->text, style, markup);

  return (GwDiagramLine){ .layout = layout, .bounds = measure_layout (layout) };
}

/* A note keeps its line ends, but not the indentation that a file may give it. */
static void
write_note (GwDiagram *diagram, GwDiagramItem *item)
{
  const char *value = gw_attribute_get (item->kind->attributes, item->node);
  g_autofree char *text = g_strstrip (g_strdup (value != NULL ? value : ""));
  g_auto (GStrv) lines = g_strsplit (text, "\n", MAX_NOTE_LINES);
  g_autoptr (GString) markup = g_string_new (NULL);
  glong left = MAX_NOTE_CHARACTERS;
  GwDiagramLine line;

  for (guint i = 0; lines[i] != NULL && left > 0; i++)
    {
      g_string_append (markup, i > 0 ? "\n" : "");
      gw_markup_append_value (markup, lines[i], left);
      left -= g_utf8_strlen (lines[i], -1);
    }
  item->titled = markup->len > 0;
  if (!item->titled)
    gw_markup_append_value (
        markup, gw_description_translate (diagram->description, item->kind->label), left);

  line = make_line (diagram, &note_style, markup->str);
  line.attribute = item->titled ? item->kind->attributes : NULL;
  g_array_append_val (item->lines, line);
}

static void
write_symbol (GwDiagram *diagram, GwDiagramItem *item)
{
  const char *symbol = item->kind->symbol;
  g_autofree char *markup = NULL;

  GW_FOR_EACH_ATTRIBUTE (attribute, item->kind)
    {
      const GwChoice *choice =
          attribute->choices != NULL
              ? gw_attribute_find_choice (attribute, gw_attribute_get (attribute, item->node))
              : NULL;

      if (choice != NULL && choice->symbol != NULL)
        symbol = choice->symbol;
    }
  if (symbol == NULL)
    return;

  markup = g_markup_escape_text (symbol, -1);
  item->symbol = get_layout (diagram->text, &mark_style, markup);
}

static void
write_remark (GwDiagram *diagram, GwDiagramItem *item)
{
  const char *remark =
      diagram->remarks != NULL ? g_hash_table_lookup (diagram->remarks, item->node) : NULL;
  g_autoptr (GString) markup = NULL;
  g_auto (GStrv) lines = NULL;
  GwDiagramLine line;

  if (remark == NULL)
    return;
  markup = g_string_new (NULL);
  lines = g_strsplit (remark, "\n", remark_style.max_lines);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_string_append (markup, i > 0 ? "\n" : "");
      gw_markup_append_value (markup, lines[i], GW_MARKUP_MAX_CHARACTERS);
    }
  line = make_line (diagram, &remark_style, markup->str);
  g_array_append_val (item->lines, line);
}

/* Among many kinds, a shape and a name that the designer chose do not tell what a node does. */
static gboolean
hides_kind (const GwDiagram *diagram, const GwDiagramItem *item, const GwAttributeSpec *title)
{
  return gw_diagram_has_palette (diagram) && title != NULL && !title->required &&
         title == gw_kind_find_title (item->kind);
}

void
gw_diagram_write_item (GwDiagram *diagram, GwDiagramItem *item)
{
  const Style *style = gw_diagram_is_tree (diagram) ? &tree_heading_style : &heading_style;
  GwDiagramLine heading = { 0 };
  GwDiagramLine line;

  if (gw_diagram_item_is_note (item))
    {
      write_note (diagram, item);
      return;
    }
  write_symbol (diagram, item);
  if (item->n_hidden > 0)
    {
      g_autofree char *count = g_strdup_printf ("+%u", item->n_hidden);

      item->fold_text = get_layout (diagram->text, &mark_style, count);
    }

  GW_FOR_EACH_ATTRIBUTE (attribute, item->kind)
    {
      gboolean heads = attribute->use == GW_USE_TITLE && !item->titled;
      g_autofree char *markup = NULL;

      if (attribute->use == GW_USE_TITLE || attribute->use == GW_USE_DETAIL)
        markup = gw_markup_format_attribute (diagram->description, attribute, item->node);
      if (markup == NULL)
        continue;

      line = make_line (diagram, heads ? style : &detail_style, markup);
      line.attribute = attribute;
      item->titled |= heads;
      if (heads)
        heading = line;
      else
        g_array_append_val (item->lines, line);
    }

  if (!item->titled)
    {
      g_autoptr (GString) markup = g_string_new (NULL);

      gw_markup_append_value (markup,
                              gw_description_translate (diagram->description, item->kind->label),
                              GW_MARKUP_MAX_CHARACTERS);
      heading = make_line (diagram, style, markup->str);
    }
  else if (hides_kind (diagram, item, heading.attribute))
    {
      g_autoptr (GString) markup = g_string_new (NULL);

      gw_markup_append_affix (markup, diagram->description, item->kind->label);
      line = make_line (diagram, &detail_style, markup->str);
      g_array_prepend_val (item->lines, line);
    }
  g_array_prepend_val (item->lines, heading);
  write_remark (diagram, item);
}

void
gw_diagram_write_edge (GwDiagram *diagram,
                       GwDiagramItem *item,
                       GwNode *edge,
                       const GwKindSpec *kind,
                       const char *missing)
{
  g_autoptr (GString) markup = NULL;
  GwDiagramLine line;

  if (item->lines->len > MAX_ITEM_LINES)
    return;

  markup = gw_markup_format_label (diagram, edge, kind, " ");
  if (missing != NULL)
    {
      g_string_append (markup, markup->len > 0 ? " → " : "→ ");
      gw_markup_append_value (markup, missing, GW_MARKUP_MAX_CHARACTERS);
    }
  if (markup->len == 0)
    gw_markup_append_affix (markup, diagram->description, kind->label);

  line = make_line (diagram, &detail_style, item->lines->len < MAX_ITEM_LINES ? markup->str : "…");
  line.edge = edge;
  line.off = g_strcmp0 (gw_node_get (edge, "gw:off"), "true") == 0;
  g_array_append_val (item->lines, line);
}

void
gw_diagram_write_deep_start (GwDiagram *diagram, GwDiagramItem *item, const char *id)
{
  /* Translators: %s is the name of a node inside the one that this is written on. */
  g_autofree char *text = g_strdup_printf (_ ("at the start: %s"), id);
  g_autoptr (GString) markup = g_string_new (NULL);
  GwDiagramLine line;

  if (item->lines->len >= MAX_ITEM_LINES)
    return;
  gw_markup_append_value (markup, text, GW_MARKUP_MAX_CHARACTERS);
  line = make_line (diagram, &detail_style, markup->str);
  g_array_append_val (item->lines, line);
}

void
gw_diagram_write_label (GwDiagram *diagram, GwDiagramArrow *arrow, const GwKindSpec *kind)
{
  g_autoptr (GString) markup = gw_markup_format_label (diagram, arrow->node, kind, "\n");

  if (markup->len == 0)
    return;

  arrow->label = get_layout (diagram->text, &label_style, markup->str);
  arrow->label_bounds = measure_layout (arrow->label);
  arrow->label_bounds.right += 12;
  arrow->label_bounds.bottom += 4;
}

void
gw_diagram_measure_item (GwDiagram *diagram, GwDiagramItem *item)
{
  gboolean tree = gw_diagram_is_tree (diagram);
  gboolean frame = gw_diagram_item_is_frame (diagram, item);
  GwShape shape = item->kind->shape;
  double margin = MARGIN_X + (shape == GW_SHAPE_POINTED ? 7 : shape == GW_SHAPE_ROUNDED ? 0 : 2);
  double width = tree ? 64 : CLAMP (ROOM_PER_ARROW * item->n_ends, MIN_WIDTH, 2 * MIN_WIDTH);
  double y = tree || frame ? MARGIN_Y - 2 : MARGIN_Y;
  double top = y;
  double fold = tree ? 0 : gw_diagram_item_get_fold_width (item);
  double indent = item->symbol != NULL ? GW_DIAGRAM_RING + 2 : 0;

  if (gw_diagram_item_is_dot (item))
    {
      item->text_size = (GwPoint){ DOT_SIZE, DOT_SIZE };
      item->bounds = (GwBounds){ 0, 0, DOT_SIZE, DOT_SIZE };
      g_array_index (item->lines, GwDiagramLine, 0).bounds = item->bounds;
      return;
    }

  width -= indent;
  for (guint i = 0; i < item->lines->len; i++)
    width = MAX (width, g_array_index (item->lines, GwDiagramLine, i).bounds.right + 2 * margin);
  width = 2 * ceil (width / 2);

  for (guint i = 0; i < item->lines->len; i++)
    {
      GwBounds *bounds = &g_array_index (item->lines, GwDiagramLine, i).bounds;
      double x =
          frame || gw_diagram_item_is_note (item) ? margin : floor ((width - bounds->right) / 2);

      *bounds = gw_bounds_shift (*bounds, (GwPoint){ indent + x, y });
      y = bounds->bottom + LINE_GAP;
    }

  item->text_size = (GwPoint){ indent + width + fold, y - LINE_GAP + top };
  item->bounds = (GwBounds){ 0, 0, item->text_size.x, item->text_size.y };
}

#include "gw-planner-scene.h"

#define STATE_FONT "Cantarell, Sans 13px"
#define LABEL_FONT "Cantarell, Sans 12px"
#define MARK_FONT "Cantarell, Sans Bold 10px"
#define MAX_TEXT_WIDTH 260
#define MAX_LABEL_LINE 20 /* characters; a longer step has its arguments on a second line */
#define CORNER 7.0
#define START_MARK 12.0

/* The horizontal extent of one row of a subtree, from the middle of its top. */
typedef struct
{
  double left;
  double right;
  const GwPlannerSpot *first;
  const GwPlannerSpot *last;
} Span;

typedef struct
{
  double above; /* the tallest labels that lead into it */
  double height;
  double top;
} Row;

GwPlannerScene *
gw_planner_scene_new (void)
{
  GwPlannerScene *scene = g_new0 (GwPlannerScene, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  scene->boxes = g_array_new (FALSE, TRUE, sizeof (GwPlannerBox));
  scene->arrows = g_array_new (FALSE, TRUE, sizeof (GwPlannerArrow));
  scene->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  /* Unhinted text has the same shape at every zoom. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  scene->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_cairo_context_set_font_options (scene->context, options);
  pango_context_set_round_glyph_positions (scene->context, FALSE);
  cairo_font_options_destroy (options);
  return scene;
}

void
gw_planner_scene_free (GwPlannerScene *scene)
{
  g_array_unref (scene->boxes);
  g_array_unref (scene->arrows);
  g_hash_table_unref (scene->texts);
  g_object_unref (scene->context);
  g_free (scene);
}

/* Layouts are kept from one laying out to the next. */
static GwPlannerTag
write_tag (GwPlannerScene *scene, const char *font, const char *text, GwPoint padding)
{
  g_autofree char *key = g_strconcat (font, "\n", text, NULL);
  PangoLayout *layout = g_hash_table_lookup (scene->texts, key);
  int width, height;

  if (layout == NULL)
    {
      layout = g_hash_table_lookup (scene->old_texts, key);
      if (layout != NULL)
        g_object_ref (layout);
      else
        {
          PangoFontDescription *description = pango_font_description_from_string (font);

          layout = pango_layout_new (scene->context);
          pango_layout_set_font_description (layout, description);
          pango_layout_set_width (layout, MAX_TEXT_WIDTH * PANGO_SCALE);
          pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
          pango_layout_set_text (layout, text, -1);
          pango_font_description_free (description);
        }
      g_hash_table_insert (scene->texts, g_steal_pointer (&key), layout);
    }
  pango_layout_get_pixel_size (layout, &width, &height);
  return (GwPlannerTag){ layout, gw_bounds_round ((GwPoint){ 0, 0 }, width + 2 * padding.x,
                                                  height + 2 * padding.y) };
}

GwPlannerTag
gw_planner_scene_write_mark (GwPlannerScene *scene, const char *text)
{
  return write_tag (scene, MARK_FONT, text, (GwPoint){ 5, 1.5 });
}

GwPlannerTag
gw_planner_scene_write_label (GwPlannerScene *scene, const GwPlannerLink *link, const char *pointer)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (pointer != NULL)
    g_string_append_printf (text, "%s ", pointer);
  g_string_append (text, link->name);
  if (g_utf8_strlen (link->name, -1) > MAX_LABEL_LINE)
    g_string_replace (text, "(", "\n(", 1);
  if (link->n_alike > 0)
    g_string_append_printf (text, " +%u", link->n_alike);
  return write_tag (scene, LABEL_FONT, text->str, (GwPoint){ 4, 0.5 });
}

void
gw_planner_tag_move (GwPlannerTag *tag, GwPoint centre)
{
  tag->bounds =
      gw_bounds_round (centre, gw_bounds_width (tag->bounds), gw_bounds_height (tag->bounds));
}

/* The arrows of the tree come first, in the order of the spots that they lead to. */
static GwPlannerArrow *
get_arrow_into (const GwPlannerScene *scene, const GwPlannerSpot *spot)
{
  return &g_array_index (scene->arrows, GwPlannerArrow, spot->index - 1);
}

static void
write_spot (GwPlannerScene *scene, const GwPlannerSpot *spot, gboolean whole)
{
  GwPlannerBox *box = gw_planner_scene_get_box (scene, spot);
  g_autofree char *count = g_strdup_printf ("+%u", spot->n_hidden);
  double padding = scene->roomy ? 8 : 5;

  box->spot = spot;
  box->body = write_tag (scene, STATE_FONT, spot->text, (GwPoint){ padding, padding / 2 + 1 });
  if (!spot->expanded)
    box->fold = gw_planner_scene_write_mark (scene, "+");
  else if (spot->n_hidden > 0 || spot->can_fold)
    box->fold = gw_planner_scene_write_mark (scene, spot->n_hidden > 0 ? count : "−");
  if (spot->in == NULL)
    return;

  GwPlannerWay *ways = get_arrow_into (scene, spot)->ways;
  gboolean names_both = whole && scene->roomy && spot->in->back != NULL;

  ways[0].link = spot->in;
  ways[1].link = spot->in->back;
  ways[0].label = gw_planner_scene_write_label (scene, spot->in, names_both ? "↓" : NULL);
  if (names_both)
    ways[1].label = gw_planner_scene_write_label (scene, spot->in->back, "↑");
}

/* Between two neighbours, with room for any arrow that joins them. */
static double
measure_gap (GwPlannerScene *scene, const GwPlannerSpot *left, const GwPlannerSpot *right)
{
  const GwPlannerLink *links[] = { gw_planner_spot_find_link (left, right),
                                   gw_planner_spot_find_link (right, left) };
  double gap = scene->roomy ? 12 : 7;

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    if (links[i] != NULL)
      {
        GwPlannerTag label = gw_planner_scene_write_label (scene, links[i], "→");

        gap = MAX (gap,
                   2 * GW_PLANNER_HEAD + 8 + (scene->roomy ? gw_bounds_width (label.bounds) : 0));
      }
  return gap;
}

static Span
measure_span (const GwPlannerScene *scene, const GwPlannerSpot *spot)
{
  const GwPlannerBox *box = gw_planner_scene_get_box (scene, spot);
  double half = gw_bounds_width (box->body.bounds) / 2;
  Span span = { -half, half + (box->fold.text ? gw_bounds_width (box->fold.bounds) - 4 : 0), spot,
                spot };

  for (guint i = 0; spot->in != NULL && i < 2; i++)
    {
      half = gw_bounds_width (get_arrow_into (scene, spot)->ways[i].label.bounds) / 2;
      span.left = MIN (span.left, -half);
      span.right = MAX (span.right, half);
    }
  return span;
}

/* Sets a spot's children as close together as their subtrees allow, and gives the Spans of its own.
 * It takes the children's `outlines`, and sets their `shifts` from it. */
static GArray *
pack_children (GwPlannerScene *scene,
               const GwPlannerSpot *spot,
               gboolean straightens_plan,
               GArray **outlines,
               double *shifts)
{
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (Span));
  const GwPlannerSpot *previous = NULL, *planned = NULL;
  Span own = measure_span (scene, spot);
  double middle = 0;

  for (guint i = 0; i < spot->children->len; i++)
    {
      const GwPlannerSpot *child = spot->children->pdata[i];
      g_autoptr (GArray) added = outlines[child->index];
      double shift = 0;

      for (guint row = 0; row < MIN (outline->len, added->len); row++)
        {
          Span left = g_array_index (outline, Span, row), right = g_array_index (added, Span, row);
          double needed = left.right + measure_gap (scene, left.last, right.first) - right.left;

          shift = MAX (shift, needed);
        }
      for (guint row = 0; row < added->len; row++)
        {
          Span span = g_array_index (added, Span, row);

          span.left += shift;
          span.right += shift;
          if (row < outline->len)
            {
              g_array_index (outline, Span, row).right = span.right;
              g_array_index (outline, Span, row).last = span.last;
            }
          else
            g_array_append_val (outline, span);
        }
      shifts[child->index] = shift;
      previous = child;
      if (straightens_plan && child->in->in_spine)
        planned = child;
    }

  if (previous != NULL)
    middle = planned != NULL ? shifts[planned->index] : shifts[previous->index] / 2;
  for (guint i = 0; i < spot->children->len; i++)
    shifts[((const GwPlannerSpot *) spot->children->pdata[i])->index] -= middle;
  for (guint row = 0; row < outline->len; row++)
    {
      g_array_index (outline, Span, row).left -= middle;
      g_array_index (outline, Span, row).right -= middle;
    }
  return g_array_prepend_val (outline, own);
}

static Row *
stack_rows (const GwPlannerScene *scene, const GwPlannerAtlas *atlas, double stem)
{
  Row *rows = g_new0 (Row, atlas->spots->len);

  for (guint i = 0; i < atlas->spots->len; i++)
    {
      const GwPlannerSpot *spot = atlas->spots->pdata[i];
      Row *row = &rows[spot->depth];

      row->height =
          MAX (row->height, gw_bounds_height (gw_planner_scene_get_box (scene, spot)->body.bounds));
      if (spot->in != NULL)
        {
          const GwPlannerWay *ways = get_arrow_into (scene, spot)->ways;

          row->above = MAX (row->above, gw_bounds_height (ways[0].label.bounds) +
                                            gw_bounds_height (ways[1].label.bounds) +
                                            (ways[1].link != NULL ? GW_PLANNER_HEAD + 5 : 5) +
                                            GW_PLANNER_HEAD + 3);
        }
    }
  for (guint i = 1; i < atlas->spots->len; i++)
    rows[i].top = rows[i - 1].top + rows[i - 1].height + stem + rows[i].above;
  return rows;
}

/* Down to a rail that the siblings share, along it, and down through the labels. */
static void
hang (GwPlannerScene *scene, const GwPlannerSpot *spot, double rail)
{
  GwPlannerArrow *arrow = get_arrow_into (scene, spot);
  GwBounds from = gw_planner_scene_get_box (scene, spot->in->from)->body.bounds;
  GwBounds to = gw_planner_scene_get_box (scene, spot)->body.bounds;
  double start = gw_bounds_centre (from).x, x = gw_bounds_centre (to).x;
  double y = to.top - GW_PLANNER_HEAD;
  GwPoint corners[] = { { start, from.bottom }, { start, rail }, { x, rail }, { x, y } };

  if (fabs (start - x) < 0.01)
    gw_curve_init_rounded (&arrow->curve, (GwPoint[]){ corners[0], corners[3] }, 2, 0);
  else
    gw_curve_init_rounded (&arrow->curve, corners, G_N_ELEMENTS (corners), CORNER);
  arrow->ways[0].base = corners[3];
  arrow->ways[0].tip = (GwPoint){ x, to.top };
  y -= 3;
  for (guint i = 0; i < 2; i++)
    {
      double height = gw_bounds_height (arrow->ways[i].label.bounds);

      gw_planner_tag_move (&arrow->ways[i].label, (GwPoint){ x, y - height / 2 });
      y -= height;
    }
  arrow->ways[1].base = (GwPoint){ x, y - 1 };
  arrow->ways[1].tip = (GwPoint){ x, y - 1 - GW_PLANNER_HEAD };
}

static void
place_tree (GwPlannerScene *scene, const GwPlannerAtlas *atlas)
{
  guint n_spots = atlas->spots->len;
  double stem = scene->roomy ? 15 : 8;
  g_autofree GArray **outlines = g_new0 (GArray *, n_spots);
  g_autofree double *shifts = g_new0 (double, n_spots);
  g_autofree Row *rows = stack_rows (scene, atlas, stem);

  /* Children come after their parents. */
  for (guint i = n_spots; i-- > 0;)
    outlines[i] = pack_children (scene, atlas->spots->pdata[i], !atlas->whole, outlines, shifts);
  g_array_unref (outlines[0]);

  for (guint i = 0; i < n_spots; i++)
    {
      const GwPlannerSpot *spot = atlas->spots->pdata[i];
      GwPlannerBox *box = gw_planner_scene_get_box (scene, spot);
      const Row *row = &rows[spot->depth];

      if (spot->in != NULL)
        shifts[i] += shifts[spot->in->from->index];
      gw_planner_tag_move (&box->body, (GwPoint){ shifts[i], row->top + box->body.bounds.bottom });
      gw_planner_tag_move (&box->fold,
                           (GwPoint){ box->body.bounds.right + box->fold.bounds.right - 4,
                                      box->body.bounds.bottom - 2 });
      if (spot->in != NULL)
        hang (scene, spot, row->top - row->above);
    }
}

static void
measure_scene (GwPlannerScene *scene)
{
  scene->bounds = g_array_index (scene->boxes, GwPlannerBox, 0).body.bounds;
  scene->bounds.left -= 2 * START_MARK;
  for (guint i = 0; i < scene->boxes->len; i++)
    {
      const GwPlannerBox *box = &g_array_index (scene->boxes, GwPlannerBox, i);

      scene->bounds = gw_bounds_join (scene->bounds, box->body.bounds);
      scene->bounds = gw_bounds_join (scene->bounds, box->fold.bounds);
      if (box->undrawn.text != NULL)
        scene->bounds = gw_bounds_join (scene->bounds, box->undrawn.bounds);
    }
  for (guint i = 0; i < scene->arrows->len; i++)
    {
      const GwPlannerArrow *arrow = &g_array_index (scene->arrows, GwPlannerArrow, i);

      /* These come and go with the walk, and must not rescale the picture. */
      if (arrow->tangled)
        continue;
      scene->bounds = gw_bounds_join (scene->bounds, arrow->curve.bounds);
      for (guint j = 0; j < 2; j++)
        if (arrow->ways[j].label.text != NULL)
          scene->bounds = gw_bounds_join (scene->bounds, arrow->ways[j].label.bounds);
    }
}

void
gw_planner_scene_lay_out (GwPlannerScene *scene, const GwPlannerAtlas *atlas, gboolean roomy)
{
  g_array_set_size (scene->boxes, 0);
  g_array_set_size (scene->arrows, 0);
  scene->bounds = (GwBounds){ 0 };
  scene->roomy = roomy;
  if (atlas == NULL)
    return;

  scene->old_texts = scene->texts;
  scene->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_array_set_size (scene->boxes, atlas->spots->len);
  g_array_set_size (scene->arrows, atlas->spots->len - 1);
  for (guint i = 0; i < atlas->spots->len; i++)
    write_spot (scene, atlas->spots->pdata[i], atlas->whole);
  place_tree (scene, atlas);
  gw_planner_scene_route (scene, atlas);
  measure_scene (scene);
  g_clear_pointer (&scene->old_texts, g_hash_table_unref);
}

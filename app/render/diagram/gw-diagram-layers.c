/* Keeps what stands still, and what a drag carries, as two layers of transparent tiles. A tile is
 * drawn again only when the hash of what lies on it changes, and only as many in a frame as there
 * is time for. Both layers have the grid that the diagram had before the drag, so a tile whose
 * contents are all picked up passes from one to the other without being drawn. */

#include "render/diagram/gw-diagram-look.h"
#include "render/diagram/gw-diagram-palette.h"
#include "render/diagram/gw-diagram-private.h"

#define SIDE 128 /* of a tile, in pixels of the screen */
#define N_LAYERS 2
#define DROP_ALPHA 0.75 /* of what is carried, so that what it would land on shows through */

/* Of tiles, the last ones included. */
typedef struct
{
  int left, top, right, bottom;
} Range;

typedef struct
{
  cairo_surface_t *image; /* may be shared with its neighbours; NULL if it is empty */
  GwPoint corner;         /* of the image, in its layer */
  guint64 drawn;          /* the hash of what the image shows, or 0 */
  guint64 wanted;
  cairo_surface_t *on_paper; /* of a still tile, made when it is first shown */
} Tile;

typedef struct
{
  GwPoint origin; /* where its (0, 0) is in the view */
  GwPoint moved;  /* how far its contents have been dragged, in the diagram */
  Range shown;
  Range kept; /* a ring more, drawn when there is time to spare */
  Tile *tiles;
} Layer;

struct GwDiagramLayers
{
  double scale;
  int density;
  const GwPalette *palette;
  Layer layers[N_LAYERS];
};

/* The tiles of both layers at one place, which change together lest anything show twice. */
typedef struct
{
  int column, row;
  gboolean shown;
  double distance; /* from where the eye is */
} Job;

static int
count_tiles (Range range)
{
  return (range.right - range.left + 1) * (range.bottom - range.top + 1);
}

static gboolean
range_holds (Range range, int column, int row)
{
  return range.left <= column && column <= range.right && range.top <= row && row <= range.bottom;
}

static Tile *
get_tile (const Layer *layer, int column, int row)
{
  Range kept = layer->kept;

  if (layer->tiles == NULL || !range_holds (kept, column, row))
    return NULL;
  return &layer->tiles[(row - kept.top) * (kept.right - kept.left + 1) + column - kept.left];
}

static void
free_tiles (Layer *layer)
{
  for (int i = 0; layer->tiles != NULL && i < count_tiles (layer->kept); i++)
    {
      cairo_surface_destroy (layer->tiles[i].image);
      cairo_surface_destroy (layer->tiles[i].on_paper);
    }
  g_free (layer->tiles);
}

void
gw_diagram_layers_free (GwDiagramLayers *layers)
{
  for (int i = 0; i < N_LAYERS; i++)
    free_tiles (&layers->layers[i]);
  g_free (layers);
}

static void
set_image (Tile *tile, cairo_surface_t *image, GwPoint corner)
{
  cairo_surface_destroy (tile->image);
  g_clear_pointer (&tile->on_paper, cairo_surface_destroy);
  tile->image = tile->wanted != 0 ? cairo_surface_reference (image) : NULL;
  tile->corner = corner;
  tile->drawn = tile->wanted;
}

static Range
get_range (GwBounds area)
{
  return (Range){ floor (area.left / SIDE), floor (area.top / SIDE), ceil (area.right / SIDE) - 1,
                  ceil (area.bottom / SIDE) - 1 };
}

/* Returns how many of the tiles that now show were kept. */
static int
move_layer (Layer *layer, GwBounds view, GwPoint origin, GwPoint moved)
{
  GwBounds area = gw_bounds_shift (view, (GwPoint){ -origin.x, -origin.y });
  Layer next = { origin, moved, get_range (area), get_range (gw_bounds_grow (area, SIDE)) };
  int n_kept = 0;

  next.tiles = g_new0 (Tile, count_tiles (next.kept));
  for (int row = next.kept.top; row <= next.kept.bottom; row++)
    for (int column = next.kept.left; column <= next.kept.right; column++)
      {
        Tile *old = get_tile (layer, column, row);

        if (old == NULL)
          continue;
        *get_tile (&next, column, row) = (Tile){ g_steal_pointer (&old->image), old->corner,
                                                 old->drawn, 0, g_steal_pointer (&old->on_paper) };
        n_kept += range_holds (next.shown, column, row);
      }
  free_tiles (layer);
  *layer = next;
  return n_kept;
}

static GwPoint
to_layer (const GwDiagramLayers *layers, const Layer *layer, GwPoint point)
{
  return (GwPoint){ (point.x - layer->moved.x) * layers->scale,
                    (point.y - layer->moved.y) * layers->scale };
}

static void
add_ink (GwDiagramLayer which, GwBounds reach, guint64 hash, gpointer user_data)
{
  const GwDiagramLayers *layers = user_data;
  const Layer *layer = &layers->layers[which];
  GwBounds area = gw_bounds_grow (
      gw_bounds_of_segment (to_layer (layers, layer, (GwPoint){ reach.left, reach.top }),
                            to_layer (layers, layer, (GwPoint){ reach.right, reach.bottom })),
      GW_DIAGRAM_BLEED);
  Range range = get_range (area);

  for (int row = MAX (range.top, layer->kept.top); row <= MIN (range.bottom, layer->kept.bottom);
       row++)
    for (int column = MAX (range.left, layer->kept.left);
         column <= MIN (range.right, layer->kept.right); column++)
      get_tile (layer, column, row)->wanted += hash;
}

/* On a new image of those tiles, in the coordinates of their layer. */
static cairo_t *
begin_image (const GwDiagramLayers *layers, cairo_format_t format, Range range)
{
  int side = SIDE * layers->density;
  cairo_surface_t *image = cairo_image_surface_create (
      format, (range.right - range.left + 1) * side, (range.bottom - range.top + 1) * side);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, layers->density, layers->density);
  cr = cairo_create (image);
  cairo_surface_destroy (image);
  cairo_translate (cr, (double) -range.left * SIDE, (double) -range.top * SIDE);
  return cr;
}

/* In one image, so that nothing is drawn once for each tile that it lies on. */
static void
draw_tiles (const GwDiagram *diagram, const GwDiagramLook *look, GwDiagramLayer which, Range range)
{
  const Layer *layer = &diagram->layers->layers[which];
  GwPoint corner = { (double) range.left * SIDE, (double) range.top * SIDE };
  cairo_t *cr = begin_image (diagram->layers, CAIRO_FORMAT_ARGB32, range);

  cairo_scale (cr, look->scale, look->scale);
  cairo_translate (cr, -layer->moved.x, -layer->moved.y);
  gw_diagram_paint_layer (diagram, cr, look, which);

  for (int row = range.top; row <= range.bottom; row++)
    for (int column = range.left; column <= range.right; column++)
      set_image (get_tile (layer, column, row), cairo_get_target (cr), corner);
  cairo_destroy (cr);
}

static gboolean
is_outdated (const Tile *tile)
{
  return tile != NULL && tile->drawn != tile->wanted;
}

/* Does what takes no drawing, unless that would leave half of the job to be done later. */
static gboolean
finish_freely (GwDiagramLayers *layers, int column, int row)
{
  Tile *still = get_tile (&layers->layers[GW_DIAGRAM_STILL], column, row);
  Tile *carried = get_tile (&layers->layers[GW_DIAGRAM_CARRIED], column, row);

  if ((is_outdated (still) && still->wanted != 0) ||
      (is_outdated (carried) && carried->wanted != 0 &&
       (still == NULL || still->drawn != carried->wanted)))
    return FALSE;

  cairo_surface_t *image = still != NULL ? still->image : NULL;
  GwPoint corner = still != NULL ? still->corner : (GwPoint){ 0, 0 };

  if (is_outdated (carried))
    set_image (carried, image, corner);
  if (is_outdated (still))
    set_image (still, NULL, corner);
  return TRUE;
}

static int
compare_jobs (gconstpointer a, gconstpointer b)
{
  const Job *first = a;
  const Job *second = b;

  if (first->shown != second->shown)
    return second->shown - first->shown;
  return (first->distance > second->distance) - (first->distance < second->distance);
}

/* The most pressing first. `eye` is in the view. */
static GArray *
list_jobs (GwDiagramLayers *layers, GwPoint eye)
{
  GArray *jobs = g_array_new (FALSE, FALSE, sizeof (Job));

  for (int i = 0; i < N_LAYERS; i++)
    {
      const Layer *layer = &layers->layers[i];

      for (int row = layer->kept.top; row <= layer->kept.bottom; row++)
        for (int column = layer->kept.left; column <= layer->kept.right; column++)
          {
            GwPoint centre =
                gw_point_along (layer->origin, (GwPoint){ column + 0.5, row + 0.5 }, SIDE);
            Job job = { column, row, range_holds (layer->shown, column, row),
                        gw_point_distance (centre, eye) };

            if (is_outdated (get_tile (layer, column, row)) && !finish_freely (layers, column, row))
              g_array_append_val (jobs, job);
          }
    }
  g_array_sort (jobs, compare_jobs);
  return jobs;
}

static void
show_tile (cairo_t *cr, int column, int row, cairo_surface_t *image, GwPoint corner, double alpha)
{
  if (image == NULL)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, (double) column * SIDE, (double) row * SIDE, SIDE, SIDE);
  cairo_clip (cr);
  cairo_set_source_surface (cr, image, corner.x, corner.y);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

/* Copying an opaque image is far quicker than drawing dots and blending over them. */
static cairo_surface_t *
get_on_paper (GwDiagramLayers *layers, const GwDiagramLook *look, int column, int row)
{
  Tile *tile = get_tile (&layers->layers[GW_DIAGRAM_STILL], column, row);
  cairo_t *cr;

  if (tile->on_paper != NULL)
    return tile->on_paper;

  cr = begin_image (layers, CAIRO_FORMAT_RGB24, (Range){ column, row, column, row });
  cairo_save (cr);
  cairo_scale (cr, look->scale, look->scale);
  gw_diagram_paint_background (cr, look, TRUE);
  cairo_restore (cr);
  show_tile (cr, column, row, tile->image, tile->corner, 1);
  tile->on_paper = cairo_surface_reference (cairo_get_target (cr));
  cairo_destroy (cr);
  return tile->on_paper;
}

/* Does one job at least, and no more than seem to fit, and says if all that shows is up to date. */
static gboolean
catch_up (GwDiagram *diagram, const GwDiagramLook *look, GwPoint eye, gint64 deadline)
{
  g_autoptr (GArray) jobs = list_jobs (diagram->layers, eye);
  const Layer *layers = diagram->layers->layers;
  const Layer *still = &layers[GW_DIAGRAM_STILL];
  gboolean drawn = FALSE;
  gint64 longest = 0;

  /* This cannot wait, so it has the first claim on the time. */
  for (int row = still->shown.top; row <= still->shown.bottom; row++)
    for (int column = still->shown.left; column <= still->shown.right; column++)
      if (!is_outdated (get_tile (still, column, row)))
        get_on_paper (diagram->layers, look, column, row);

  for (guint i = 0; i < jobs->len; i++)
    {
      const Job *job = &g_array_index (jobs, Job, i);
      gint64 start = g_get_monotonic_time ();

      if (!is_outdated (get_tile (still, job->column, job->row)) &&
          !is_outdated (get_tile (&layers[GW_DIAGRAM_CARRIED], job->column, job->row)))
        continue;
      if ((drawn || !job->shown) && start + longest >= deadline)
        return !job->shown;

      for (GwDiagramLayer which = 0; which < N_LAYERS; which++)
        if (is_outdated (get_tile (&layers[which], job->column, job->row)))
          draw_tiles (diagram, look, which,
                      (Range){ job->column, job->row, job->column, job->row });
      drawn = TRUE;
      longest = MAX (longest, g_get_monotonic_time () - start);
    }
  return TRUE;
}

static void
show_layer (GwDiagramLayers *layers,
            cairo_t *cr,
            const GwDiagramLook *look,
            GwDiagramLayer which,
            double alpha)
{
  const Layer *layer = &layers->layers[which];

  cairo_identity_matrix (cr);
  cairo_translate (cr, layer->origin.x, layer->origin.y);
  for (int row = layer->shown.top; row <= layer->shown.bottom; row++)
    for (int column = layer->shown.left; column <= layer->shown.right; column++)
      {
        const Tile *tile = get_tile (layer, column, row);

        if (which == GW_DIAGRAM_STILL)
          show_tile (cr, column, row, get_on_paper (layers, look, column, row),
                     (GwPoint){ (double) column * SIDE, (double) row * SIDE }, alpha);
        else
          show_tile (cr, column, row, tile->image, tile->corner, alpha);
      }
}

/* On what is in hand, or else on the middle of the view. */
static GwPoint
find_eye (const GwDiagram *diagram, const GwDiagramLook *look, GwBounds view, GwPoint origin)
{
  const GwDiagramItem *item = gw_diagram_find_item (diagram, look->lifted);

  return item != NULL ? gw_point_along (origin, gw_bounds_centre (item->bounds), look->scale)
                      : gw_bounds_centre (view);
}

static gboolean
update_layers (
    GwDiagram *diagram, const GwDiagramLook *look, GwBounds view, GwPoint origin, gint64 deadline)
{
  Layer *layers = diagram->layers->layers;
  GwPoint carried = gw_point_along (origin, diagram->dragged_by, look->scale);
  GwBounds near = gw_bounds_grow (gw_bounds_shift (view, (GwPoint){ -origin.x, -origin.y }),
                                  2 * SIDE + 2 * GW_DIAGRAM_BLEED);
  int n_kept = move_layer (&layers[GW_DIAGRAM_STILL], view, origin, (GwPoint){ 0, 0 });

  move_layer (&layers[GW_DIAGRAM_CARRIED], view, (GwPoint){ round (carried.x), round (carried.y) },
              diagram->dragged_by);
  near = (GwBounds){ near.left / look->scale, near.top / look->scale, near.right / look->scale,
                     near.bottom / look->scale };
  gw_diagram_list_ink (diagram, look, near, add_ink, diagram->layers);

  /* With little to show meanwhile, a late frame is better than a blank one. */
  if (2 * n_kept < count_tiles (layers[GW_DIAGRAM_STILL].shown))
    for (GwDiagramLayer which = 0; which < (look->lifted != NULL ? N_LAYERS : 1); which++)
      draw_tiles (diagram, look, which, layers[which].shown);
  return catch_up (diagram, look, find_eye (diagram, look, view, origin), deadline);
}

gboolean
gw_diagram_paint_view (GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look, gint64 patience)
{
  gint64 deadline = g_get_monotonic_time () + patience;
  GwDiagramLayers fresh = { look->scale, MAX (look->density, 1),
                            gw_palette_get (look->dark, look->high_contrast) };
  GwDiagramLook lifting = *look;
  GwPoint origin = { 0, 0 };
  GwBounds view;
  gboolean finished;

  /* Whatever has been dragged may be dragged on, so it must not be a part of the still layer. */
  if (look->lifted == NULL && diagram->stale)
    lifting.lifted = diagram->root->node;

  if (diagram->layers != NULL &&
      (diagram->layers->scale != fresh.scale || diagram->layers->density != fresh.density ||
       diagram->layers->palette != fresh.palette))
    g_clear_pointer (&diagram->layers, gw_diagram_layers_free);
  if (diagram->layers == NULL)
    diagram->layers = g_memdup2 (&fresh, sizeof fresh);

  cairo_user_to_device (cr, &origin.x, &origin.y);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &view.left, &view.top, &view.right, &view.bottom);
  finished = update_layers (diagram, &lifting, view, origin, deadline);
  show_layer (diagram->layers, cr, look, GW_DIAGRAM_STILL, 1);
  show_layer (diagram->layers, cr, look, GW_DIAGRAM_CARRIED,
              look->target != NULL || gw_diagram_is_tree (diagram) ? DROP_ALPHA : 1);
  cairo_restore (cr);

  gw_diagram_paint_layer (diagram, cr, &lifting, GW_DIAGRAM_STRETCHED);
  return finished;
}

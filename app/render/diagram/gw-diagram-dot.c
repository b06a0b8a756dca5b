/* Places nodes with Graphviz. It is told only sizes and generated names, never a user's text. */

#include "render/diagram/gw-diagram-private.h"

#define POINTS_PER_INCH 72.0
#define LOOP_ROOM 56.0
#define MARKER_ROOM 14.0
#define LABEL_ROOM 8.0
#define MAX_DEPTH_FIRST_NODES 80
/* A small graph is laid out both downwards and across. The first is kept unless the second would
 * show this much larger on a page of this shape. */
#define MAX_SMALL_NODES 24
#define TURNING_GAIN 1.15
#define PAGE_ASPECT 1.3

typedef struct
{
  GPtrArray *leaving; /* the arrows to its siblings */
  GwBounds room;      /* what it needs with its loops, from its own top left corner */
  guint n_loops;
  guint depth;
  enum
  {
    UNSEEN,
    OPEN,
    DONE,
  } progress;
} Vertex;

typedef struct
{
  GString *source;
  Vertex *vertices; /* by the items' indices */
  guint n_labels;
} Writer;

static gboolean
is_small (const GwDiagramItem *parent)
{
  return parent->children->len <= MAX_SMALL_NODES;
}

static void
write_box (Writer *writer, char prefix, guint number, double width, double height)
{
  char across[G_ASCII_DTOSTR_BUF_SIZE];
  char down[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (writer->source, "%c%u [width=%s height=%s]\n", prefix, number,
                          g_ascii_formatd (across, sizeof across, "%.3f", width / POINTS_PER_INCH),
                          g_ascii_formatd (down, sizeof down, "%.3f", height / POINTS_PER_INCH));
}

/* A label is a node of its own, whose number this returns. */
static guint
write_label (Writer *writer, const GwDiagramArrow *arrow)
{
  write_box (writer, 'l', writer->n_labels, gw_bounds_width (arrow->label_bounds) + LABEL_ROOM,
             gw_bounds_height (arrow->label_bounds) + LABEL_ROOM);
  return writer->n_labels++;
}

/* With its label on the rank between the ends. Heavy arrows are kept straight. */
static void
write_arrow (Writer *writer, const GwDiagramArrow *arrow, guint upper, guint lower, int weight)
{
  guint label = write_label (writer, arrow);

  g_string_append_printf (writer->source, "n%u -> l%u -> n%u [weight=%d]\n", upper, label, lower,
                          weight);
}

/* Walks depth first, turning round the arrows that lead back, so that `start` is at the top. */
static void
write_from (Writer *writer, const GwDiagramItem *start)
{
  Vertex *vertex = &writer->vertices[start->index];

  if (vertex->progress != UNSEEN)
    return;
  vertex->progress = OPEN;
  write_box (writer, 'n', start->index, gw_bounds_width (vertex->room),
             gw_bounds_height (vertex->room));

  for (guint i = 0; i < vertex->leaving->len; i++)
    {
      const GwDiagramArrow *arrow = vertex->leaving->pdata[i];
      const GwDiagramItem *next = gw_diagram_item_get_branch (arrow->to, start->parent);
      gboolean first = writer->vertices[next->index].progress == UNSEEN;

      write_from (writer, next);
      if (writer->vertices[next->index].progress == OPEN)
        write_arrow (writer, arrow, next->index, start->index, 1);
      else
        write_arrow (writer, arrow, start->index, next->index, first ? 2 : 1);
    }
  vertex->progress = DONE;
}

/* Depth first, a large graph would become one long chain, slow to place and hard to read. So each
 * of its nodes goes on the rank of its distance from `start`. */
static void
write_by_distance (Writer *writer, const GwDiagramItem *start)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();

  if (writer->vertices[start->index].progress != UNSEEN)
    return;
  writer->vertices[start->index].progress = DONE;
  g_ptr_array_add (queue, (gpointer) start);

  for (guint head = 0; head < queue->len; head++)
    {
      const GwDiagramItem *item = queue->pdata[head];
      const Vertex *vertex = &writer->vertices[item->index];

      write_box (writer, 'n', item->index, gw_bounds_width (vertex->room),
                 gw_bounds_height (vertex->room));
      for (guint i = 0; i < vertex->leaving->len; i++)
        {
          const GwDiagramArrow *arrow = vertex->leaving->pdata[i];
          GwDiagramItem *next = gw_diagram_item_get_branch (arrow->to, start->parent);
          Vertex *other = &writer->vertices[next->index];

          if (other->progress == UNSEEN)
            {
              other->progress = DONE;
              other->depth = vertex->depth + 1;
              g_ptr_array_add (queue, next);
            }
          if (other->depth > vertex->depth)
            write_arrow (writer, arrow, item->index, next->index, 1);
          else if (other->depth < vertex->depth)
            write_arrow (writer, arrow, next->index, item->index, 1);
          else
            g_string_append_printf (writer->source, "{ n%u n%u } -> l%u\n", item->index,
                                    next->index, write_label (writer, arrow));
        }
    }
}

/* The first loop goes on the right, the second on the left, and the rest above and below. */
static void
make_room_for_loop (Vertex *vertex, const GwDiagramArrow *loop)
{
  double width = LOOP_ROOM + gw_bounds_width (loop->label_bounds);
  double height = LOOP_ROOM + gw_bounds_height (loop->label_bounds);
  guint number = vertex->n_loops++;

  if (number == 0)
    vertex->room.right += width;
  else if (number == 1)
    vertex->room.left -= width;
  else if (number == 2)
    vertex->room.bottom += height;
  else if (number == 3)
    vertex->room.top -= height;
}

static void
survey (Vertex *vertices, const GwDiagramItem *parent)
{
  for (guint i = 0; i < parent->children->len; i++)
    {
      const GwDiagramItem *child = parent->children->pdata[i];

      vertices[child->index].leaving = g_ptr_array_new ();
      vertices[child->index].room =
          (GwBounds){ -MARKER_ROOM, 0, gw_bounds_width (child->bounds) + MARKER_ROOM,
                      gw_bounds_height (child->bounds) };
    }
  for (guint i = 0; i < parent->arrows->len; i++)
    {
      GwDiagramArrow *arrow = parent->arrows->pdata[i];
      const GwDiagramItem *from = gw_diagram_item_get_branch (arrow->from, parent);

      if (!gw_diagram_item_is_within (arrow->to, from))
        g_ptr_array_add (vertices[from->index].leaving, arrow);
      else if (arrow->from == arrow->to)
        make_room_for_loop (&vertices[from->index], arrow);
    }
}

static void
write_graph (Writer *writer, const GwDiagramItem *parent, const char *direction)
{
  GwDiagramItem **children = (GwDiagramItem **) parent->children->pdata;
  void (*walk) (Writer *, const GwDiagramItem *) =
      parent->children->len <= MAX_DEPTH_FIRST_NODES ? write_from : write_by_distance;

  g_string_append_printf (
      writer->source,
      "digraph { rankdir=%s nodesep=0.4 ranksep=0.34 splines=none nslimit=4 nslimit1=4\n"
      "node [shape=box fixedsize=true label=\"\"]\n",
      direction);

  for (guint i = 0; i < parent->children->len; i++)
    writer->vertices[children[i]->index].progress = UNSEEN;
  for (guint i = 0; i < parent->children->len; i++)
    if (children[i]->initial)
      walk (writer, children[i]);
  for (guint i = 0; i < parent->children->len; i++)
    walk (writer, children[i]);
  g_string_append (writer->source, "}\n");
}

/* Reads "node nINDEX X Y", which gives the centre in inches. */
static void
read_node (GwDiagram *diagram, const Vertex *vertices, char *line)
{
  guint64 index = g_ascii_strtoull (line + strlen ("node n"), &line, 10);
  double x = g_ascii_strtod (line, &line) * POINTS_PER_INCH;
  double y = g_ascii_strtod (line, &line) * POINTS_PER_INCH;
  GwDiagramItem *item;
  GwPoint corner;

  if (index >= diagram->items->len || vertices[index].leaving == NULL)
    return;

  item = diagram->items->pdata[index];
  corner = gw_point_subtract (gw_diagram_item_get_origin (item->parent),
                              gw_bounds_centre (vertices[index].room));
  gw_diagram_shift_item (diagram, item,
                         (GwPoint){ round (corner.x + x - item->bounds.left),
                                    round (corner.y + y - item->bounds.top) });
}

/* Reads "graph SCALE WIDTH HEIGHT", and gives the height of a page that would hold it. */
static double
read_size (char *line)
{
  double width;

  g_ascii_strtod (line + strlen ("graph "), &line);
  width = g_ascii_strtod (line, &line);
  return fmax (width / PAGE_ASPECT, g_ascii_strtod (line, NULL));
}

static void
read_graphs (GwDiagram *diagram, const Vertex *vertices, GPtrArray *parents, const char *output)
{
  g_auto (GStrv) lines = g_strsplit_set (output, "\n", -1);
  gboolean turned_is_next = FALSE;
  gboolean wanted = FALSE;
  double size = 0;
  guint n_read = 0;

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "graph ") && turned_is_next)
      {
        wanted = read_size (*line) * TURNING_GAIN < size;
        turned_is_next = FALSE;
      }
    else if (g_str_has_prefix (*line, "graph ") && n_read < parents->len)
      {
        wanted = TRUE;
        size = read_size (*line);
        turned_is_next = is_small (parents->pdata[n_read++]);
      }
    else if (g_str_has_prefix (*line, "node n") && wanted)
      read_node (diagram, vertices, *line);
}

gboolean
gw_diagram_place_with_dot (GwDiagram *diagram, GPtrArray *parents)
{
  g_autoptr (GString) source = g_string_new (NULL);
  g_autofree Vertex *vertices = g_new0 (Vertex, diagram->items->len);
  g_autofree char *output = NULL;
  Writer writer = { source, vertices, 0 };

  for (guint i = 0; i < parents->len; i++)
    {
      survey (vertices, parents->pdata[i]);
      write_graph (&writer, parents->pdata[i], "TB");
      if (is_small (parents->pdata[i]))
        write_graph (&writer, parents->pdata[i], "LR");
    }

  output = gw_diagram_placer_run (diagram->placer, source->str, &diagram->error);
  diagram->placing = output == NULL && diagram->error == NULL;
  if (output != NULL)
    read_graphs (diagram, vertices, parents, output);

  for (guint i = 0; i < diagram->items->len; i++)
    g_clear_pointer (&vertices[i].leaving, g_ptr_array_unref);
  return output != NULL;
}

/* Places nodes with Graphviz. It is told only sizes and generated names, never a user's text. */

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

#include "render/gw-diagram-private.h"

#define POINTS_PER_INCH 72.0
#define LOOP_ROOM 50.0
#define MARKER_ROOM 16.0
#define TIME_LIMIT 5 /* seconds */

typedef struct
{
  GPtrArray *leaving; /* the arrows to its siblings */
  double loop_room;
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

static void
write_box (Writer *writer, char prefix, guint number, double width, double height)
{
  char across[G_ASCII_DTOSTR_BUF_SIZE];
  char down[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (writer->source, "%c%u [width=%s height=%s]\n", prefix, number,
                          g_ascii_formatd (across, sizeof across, "%.3f", width / POINTS_PER_INCH),
                          g_ascii_formatd (down, sizeof down, "%.3f", height / POINTS_PER_INCH));
}

/* A label is a node of its own, on the rank between the ends. */
static void
write_arrow (Writer *writer, const GwDiagramArrow *arrow, guint upper, guint lower)
{
  guint label = writer->n_labels++;

  write_box (writer, 'l', label, gw_bounds_width (arrow->label_bounds) + 1,
             gw_bounds_height (arrow->label_bounds) + 1);
  g_string_append_printf (writer->source, "n%u -> l%u -> n%u\n", upper, label, lower);
}

/* Walks depth first, turning round the arrows that lead back, so that `start` is at the top. */
static void
write_from (Writer *writer, const GwDiagramItem *start)
{
  Vertex *vertex = &writer->vertices[start->index];

  if (vertex->progress != UNSEEN)
    return;
  vertex->progress = OPEN;
  write_box (writer, 'n', start->index,
             gw_bounds_width (start->bounds) + vertex->loop_room + MARKER_ROOM,
             gw_bounds_height (start->bounds));

  for (guint i = 0; i < vertex->leaving->len; i++)
    {
      const GwDiagramArrow *arrow = vertex->leaving->pdata[i];
      const GwDiagramItem *next = gw_diagram_item_get_branch (arrow->to, start->parent);

      write_from (writer, next);
      if (writer->vertices[next->index].progress == OPEN)
        write_arrow (writer, arrow, next->index, start->index);
      else
        write_arrow (writer, arrow, start->index, next->index);
    }
  vertex->progress = DONE;
}

static void
write_graph (Writer *writer, const GwDiagramItem *parent)
{
  GwDiagramItem **children = (GwDiagramItem **) parent->children->pdata;

  g_string_append (writer->source,
                   "digraph { nodesep=0.36 ranksep=0.36 splines=none nslimit=2 nslimit1=2\n"
                   "node [shape=box fixedsize=true label=\"\"]\n");

  for (guint i = 0; i < parent->children->len; i++)
    writer->vertices[children[i]->index].leaving = g_ptr_array_new ();
  for (guint i = 0; i < parent->arrows->len; i++)
    {
      GwDiagramArrow *arrow = parent->arrows->pdata[i];
      const GwDiagramItem *from = gw_diagram_item_get_branch (arrow->from, parent);
      Vertex *vertex = &writer->vertices[from->index];

      if (!gw_diagram_item_is_within (arrow->to, from))
        g_ptr_array_add (vertex->leaving, arrow);
      else if (arrow->from == arrow->to)
        vertex->loop_room =
            MAX (vertex->loop_room, LOOP_ROOM + gw_bounds_width (arrow->label_bounds));
    }

  for (guint i = 0; i < parent->children->len; i++)
    if (children[i]->initial)
      write_from (writer, children[i]);
  for (guint i = 0; i < parent->children->len; i++)
    write_from (writer, children[i]);

  for (guint i = 0; i < parent->children->len; i++)
    g_ptr_array_unref (writer->vertices[children[i]->index].leaving);
  g_string_append (writer->source, "}\n");
}

/* Some dense graphs take Graphviz minutes. The alarm outlives exec(), and ends it. */
static void
limit_time (gpointer user_data)
{
  alarm (TIME_LIMIT);
}

static char *
run (const char *source, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *output = NULL;

  g_subprocess_launcher_set_child_setup (launcher, limit_time, NULL, NULL);
  process = g_subprocess_launcher_spawn (launcher, error, "dot", "-Tplain", "-y", NULL);
  if (process == NULL ||
      !g_subprocess_communicate_utf8 (process, source, NULL, &output, NULL, error) ||
      !g_subprocess_wait_check (process, NULL, error))
    {
      g_prefix_error_literal (error, _ ("Graphviz could not place the nodes: "));
      return NULL;
    }
  return g_steal_pointer (&output);
}

/* Reads "node nINDEX X Y WIDTH HEIGHT", which gives the centre in inches. */
static void
read_node (GwDiagram *diagram, char *line)
{
  guint64 index = g_ascii_strtoull (line + strlen ("node n"), &line, 10);
  double x = g_ascii_strtod (line, &line);
  double y = g_ascii_strtod (line, &line);
  double width = g_ascii_strtod (line, &line);
  double height = g_ascii_strtod (line, &line);
  GwDiagramItem *item;
  GwPoint origin;

  if (index == 0 || index >= diagram->items->len)
    return;

  item = diagram->items->pdata[index];
  origin = gw_diagram_item_get_origin (item->parent);
  gw_diagram_shift_item (
      diagram, item,
      (GwPoint){ round (origin.x + (x - width / 2) * POINTS_PER_INCH - item->bounds.left),
                 round (origin.y + (y - height / 2) * POINTS_PER_INCH - item->bounds.top) });
}

gboolean
gw_diagram_place_with_dot (GwDiagram *diagram, GPtrArray *parents, GError **error)
{
  g_autoptr (GString) source = g_string_new (NULL);
  g_autofree Vertex *vertices = g_new0 (Vertex, diagram->items->len);
  g_autofree char *output = NULL;
  g_auto (GStrv) lines = NULL;
  Writer writer = { source, vertices, 0 };

  for (guint i = 0; i < parents->len; i++)
    write_graph (&writer, parents->pdata[i]);
  output = run (source->str, error);
  if (output == NULL)
    return FALSE;

  lines = g_strsplit_set (output, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "node n"))
      read_node (diagram, *line);
  return TRUE;
}

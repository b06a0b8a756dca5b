#include "gw-wrap-box.h"

struct _GwWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GwWrapBox, gw_wrap_box, GTK_TYPE_WIDGET)

static int
measure_child (GtkWidget *child, GtkOrientation orientation)
{
  int natural;

  gtk_widget_measure (child, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

/* Returns the largest, and adds them up. */
static int
measure_children (GtkWidget *widget, GtkOrientation orientation, int *sum)
{
  int largest = 0;

  *sum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int size = measure_child (child, orientation);

      largest = MAX (largest, size);
      *sum += size;
    }
  return largest;
}

/* Returns the height of the lines. */
static int
lay_out (GtkWidget *widget, int width, gboolean allocate)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int line_height = measure_children (widget, GTK_ORIENTATION_VERTICAL, &(int){ 0 });
  int x = 0, y = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int size = measure_child (child, GTK_ORIENTATION_HORIZONTAL);

      if (x > 0 && x + size > width)
        {
          x = 0;
          y += line_height;
        }
      if (allocate && gtk_widget_should_layout (child))
        gtk_widget_size_allocate (
            child, &(GtkAllocation){ mirrored ? width - x - size : x, y, size, line_height }, -1);
      x += size;
    }
  return y + line_height;
}

static GtkSizeRequestMode
gw_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
gw_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_children (widget, orientation, natural);
  else
    *minimum = *natural = lay_out (widget, for_size >= 0 ? for_size : G_MAXINT, FALSE);
}

static void
gw_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static void
gw_wrap_box_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (gw_wrap_box_parent_class)->dispose (object);
}

static void
gw_wrap_box_class_init (GwWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_wrap_box_dispose;
  widget_class->get_request_mode = gw_wrap_box_get_request_mode;
  widget_class->measure = gw_wrap_box_measure;
  widget_class->size_allocate = gw_wrap_box_size_allocate;
}

static void
gw_wrap_box_init (GwWrapBox *self)
{
}

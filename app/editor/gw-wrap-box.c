#include "editor/gw-wrap-box.h"

struct _GwWrapBox
{
  GtkWidget parent_instance;

  int spacing;
};

G_DEFINE_FINAL_TYPE (GwWrapBox, gw_wrap_box, GTK_TYPE_WIDGET)

GtkWidget *
gw_wrap_box_new (int spacing)
{
  GwWrapBox *self = g_object_new (GW_TYPE_WRAP_BOX, NULL);

  self->spacing = spacing;
  return GTK_WIDGET (self);
}

static int
get_child_width (GtkWidget *child, int room)
{
  int minimum;
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return CLAMP (room, minimum, natural);
}

/* Returns the first child of the next line. */
static GtkWidget *
measure_line (GwWrapBox *self, GtkWidget *first, int room, int *height)
{
  GtkWidget *child;
  int x = 0;

  *height = 0;
  for (child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      int width = get_child_width (child, room);
      int natural;

      if (child != first && width > room - x)
        break;
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
      *height = MAX (*height, natural);
      x += width + self->spacing;
    }
  return child;
}

/* Returns the height of all the lines. */
static int
lay_out (GwWrapBox *self, int room, gboolean allocate)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  GtkAllocation place = { 0 };

  while (child != NULL)
    {
      GtkWidget *end = measure_line (self, child, room, &place.height);

      for (int x = 0; allocate && child != end; child = gtk_widget_get_next_sibling (child))
        {
          place.width = get_child_width (child, room);
          place.x = mirrored ? room - x - place.width : x;
          if (gtk_widget_should_layout (child))
            gtk_widget_size_allocate (child, &place, -1);
          x += place.width + self->spacing;
        }
      child = end;
      place.y += place.height + self->spacing;
    }
  return MAX (place.y - self->spacing, 0);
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
  GwWrapBox *self = GW_WRAP_BOX (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = lay_out (self, for_size >= 0 ? for_size : G_MAXINT, FALSE);
      return;
    }

  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      *minimum = MAX (*minimum, get_child_width (child, 0));
      *natural += get_child_width (child, G_MAXINT) + (*natural > 0 ? self->spacing : 0);
    }
}

static void
gw_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (GW_WRAP_BOX (widget), width, TRUE);
}

static GtkSizeRequestMode
gw_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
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
  widget_class->measure = gw_wrap_box_measure;
  widget_class->size_allocate = gw_wrap_box_size_allocate;
  widget_class->get_request_mode = gw_wrap_box_get_request_mode;
}

static void
gw_wrap_box_init (GwWrapBox *self)
{
}

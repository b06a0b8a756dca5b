#include "kit/chart/gw-confusion-grid.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-labels.h"

typedef struct
{
  const char *name;
  gsize index;
  guint n_rows;
} Class;

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const Class *first = a, *second = b;

  return (first->n_rows < second->n_rows) - (first->n_rows > second->n_rows);
}

static GArray *
choose_classes (const char *const *names, const guint *counts, gsize n)
{
  GArray *classes = g_array_new (FALSE, FALSE, sizeof (Class));

  for (gsize i = 0; i < n; i++)
    {
      Class class = { names[i], i, 0 };

      for (gsize j = 0; j < n; j++)
        class.n_rows += counts[i * n + j];
      g_array_append_val (classes, class);
    }
  if (n > GW_CONFUSION_GRID_MAX_CLASSES)
    {
      g_array_sort (classes, compare_sizes);
      g_array_set_size (classes, GW_CONFUSION_GRID_MAX_CLASSES);
    }
  return classes;
}

/* Names often start alike, as move_to(coin) and move_to(home) do, so it is the middle that goes. */
static GtkWidget *
make_heading (const char *text, float xalign, int min_chars, int max_chars)
{
  int width = MIN (g_utf8_strlen (text, -1), min_chars);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", text, "xalign", xalign,
                       "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", width, "max-width-chars",
                       max_chars, NULL);
}

static GtkWidget *
make_cell (const Class *actual, const Class *given, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);
  g_autofree char *name = g_strdup_printf ("confusion:%s:%s", actual->name, given->name);
  g_autofree char *meaning = g_strdup_printf (
      ngettext ("%u row of “%s” was answered “%s”", "%u rows of “%s” were answered “%s”", count),
      count, actual->name, given->name);
  GtkWidget *cell =
      g_object_new (GTK_TYPE_LABEL, "label", text, "name", name, "tooltip-text", meaning, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  meaning, -1);
  gtk_widget_add_css_class (cell, "cell");
  gtk_widget_add_css_class (cell, actual == given ? "right" : "wrong");
  if (count == 0)
    gtk_widget_add_css_class (cell, "none");
  else if (count > actual->n_rows / 2)
    gtk_widget_add_css_class (cell, "most");
  return cell;
}

GtkWidget *
gw_confusion_grid_new (const char *const *classes, const guint *counts)
{
  gsize n = g_strv_length ((char **) classes);
  g_autoptr (GArray) shown = choose_classes (classes, counts, n);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "halign",
                                GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  /* Translators: the corner of a table with a row for each true class, and a column for each
   * answer. */
  GtkWidget *corner = gtk_label_new (_ ("Truth ↓  Answer →"));
  int size = shown->len;

  gtk_widget_add_css_class (GTK_WIDGET (grid), "confusion");
  gtk_widget_add_css_class (corner, "dim-label");
  gtk_grid_attach (grid, corner, 0, 0, 1, 1);
  for (int i = 0; i < size; i++)
    {
      const Class *actual = &g_array_index (shown, Class, i);

      gtk_grid_attach (grid, make_heading (actual->name, 1, 14, 22), 0, i + 1, 1, 1);
      gtk_grid_attach (grid, make_heading (actual->name, 0.5F, 5, size > 6 ? 7 : 18), i + 1, 0, 1,
                       1);
      for (int j = 0; j < size; j++)
        {
          const Class *given = &g_array_index (shown, Class, j);

          gtk_grid_attach (grid,
                           make_cell (actual, given, counts[actual->index * n + given->index]),
                           j + 1, i + 1, 1, 1);
        }
    }

  if (shown->len < n)
    {
      g_autofree char *note =
          g_strdup_printf (_ ("These are the %d commonest classes, of %u"), size, (guint) n);

      gtk_grid_attach (grid, gw_hint_label_new (note), 0, size + 1, size + 1, 1);
    }
  return GTK_WIDGET (grid);
}

#include "gw-template-page.h"

#include <glib/gi18n-lib.h>

#include "editor/level/gw-level-objects.h"
#include "editor/level/panels/gw-level-inspector.h"
#include "editor/tileset/gw-sheet-marks.h"
#include "gw-sprite-grid.h"
#include "gw-type-features.h"
#include "gw-type-picture.h"
#include "gw-uses-table.h"
#include "kit/gw-project-files.h"
#include "level/gw-agent-types.h"
#include "project/gw-project.h"
#include "world/gw-looks.h"

#define INSPECTOR_HEIGHT 480

struct _GwTemplatePage
{
  GwPage parent_instance;

  GtkDrawingArea *type_picture;
  GtkLabel *type_title;
  GtkLabel *type_roles;
  GtkPaned *type_parts;
  GtkWidget *tiles_panel;
  GtkLabel *tileset_title;
  GtkMenuButton *tileset_button;
  GtkWidget *no_tileset;
  GtkMenuButton *first_tileset_button;
  GtkScrolledWindow *sheet_scroller;

  GwLevelSession *session;
  GwTilesetModel *model; /* of the tileset on show */
  GwNode *own_tileset;   /* the type's, when last looked at */
  GwSheet *sheet;
  GwSpriteGrid *sprites;
  GwUsesTable *uses;
};

G_DEFINE_FINAL_TYPE (GwTemplatePage, gw_template_page, GW_TYPE_PAGE)

static GwContext *
get_context (GwTemplatePage *self)
{
  return gw_workspace_get_context (gw_page_get_workspace (GW_PAGE (self)));
}

static gboolean
show_tileset (GwTemplatePage *self, const char *path, GError **error)
{
  GwDocument *document = gw_context_open (get_context (self), path, error);

  if (document == NULL)
    return FALSE;
  if (gw_document_classify (document) != GW_FILE_TILESET)
    return gw_set_file_error (error, GW_ERROR_INVALID, path, 0, _ ("this is not a tileset"));
  gw_tileset_model_set_node (self->model, gw_document_get_root (document));
  return TRUE;
}

static void
on_tileset_picked (GtkWidget *page, const char *path)
{
  GwTemplatePage *self = GW_TEMPLATE_PAGE (page);
  g_autoptr (GError) error = NULL;

  if (!show_tileset (self, path, &error))
    gw_workspace_tell (gw_page_get_workspace (GW_PAGE (self)), "%s", error->message);
}

static void
show_first_tileset (GwTemplatePage *self)
{
  g_autoptr (GPtrArray) paths = gw_list_project_files (get_context (self), GW_FILE_TILESET);

  for (guint i = 0; i < paths->len; i++)
    if (show_tileset (self, paths->pdata[i], NULL))
      return;
}

static void
on_tileset_changed (GwTemplatePage *self)
{
  const GwTileset *tileset = gw_tileset_model_get_tileset (self->model);
  const char *name = tileset != NULL ? tileset->name : _ ("No Tileset");

  gtk_label_set_text (self->tileset_title, name != NULL && *name != '\0' ? name : _ ("Tiles"));
  gtk_widget_set_visible (self->no_tileset, tileset == NULL);
}

static void
on_stroke (GwTemplatePage *self, const GwSheetStroke *stroke)
{
  guint id = stroke->spot.id;
  GwTile tile;

  if (stroke->phase != GW_STROKE_BEGIN || stroke->erases || stroke->spot.id == GW_NO_TILE)
    return;

  gw_level_session_refresh (self->session);
  if (gw_tileset_find_tile (gw_tileset_model_get_tileset (self->model), id, &tile))
    gw_sprite_grid_fill (self->sprites, &tile);
  gw_tileset_model_select (self->model, &id, 1);
}

static void
on_decorate (GwSheet *sheet, const GwSheetMark *mark)
{
  gw_mark_animated (mark);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer session)
{
  gw_draw_type (GTK_WIDGET (area), cr, gw_level_session_get_painter (session),
                gw_level_session_get_level (session));
}

/* What the project file makes of it. */
static char *
describe_roles (GwTemplatePage *self, const GwObject *type)
{
  const char *path = gw_document_get_path (gw_page_get_document (GW_PAGE (self)));
  g_autoptr (GPtrArray) entries = gw_context_list_class_types (get_context (self));
  g_autofree char *player = gw_context_get_player_type (get_context (self));
  GString *text = g_string_new (gw_object_has_body (type) ? _ ("Agent type") : _ ("Template"));

  if (g_strcmp0 (player, path) == 0)
    g_string_append_printf (text, " · %s", _ ("The player’s"));
  for (guint i = 0; i < entries->len; i++)
    {
      const GwNode *entry = entries->pdata[i];
      const char *class_name = gw_node_get (entry, GW_TYPE_CLASS);
      const char *file = gw_node_get (entry, GW_TYPE_FILE);
      g_autofree char *mapped =
          file != NULL ? gw_document_resolve (gw_node_get_document (entry), file) : NULL;

      if (class_name == NULL || g_strcmp0 (mapped, path) != 0)
        continue;
      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("For every “%s”"), class_name);
    }
  return g_string_free (text, FALSE);
}

static void
update (GwTemplatePage *self)
{
  const GwObject *type = gw_level_session_get_object (self->session);

  if (type == NULL)
    return;

  const GwTile *tile = gw_object_get_own_tile (type);
  GwNode *tileset = tile != NULL ? tile->tileset->node : NULL;
  gboolean has_sprites = type->shape != GW_OBJECT_TEXT;
  g_autofree char *roles = describe_roles (self, type);

  gtk_label_set_text (self->type_roles, roles);
  gtk_widget_queue_draw (GTK_WIDGET (self->type_picture));
  gtk_widget_set_visible (GTK_WIDGET (self->sprites), has_sprites);
  gtk_widget_set_visible (self->tiles_panel, has_sprites);
  if (tileset != NULL && tileset != self->own_tileset)
    gw_tileset_model_set_node (self->model, tileset);
  else if (has_sprites && gw_tileset_model_get_tileset (self->model) == NULL)
    show_first_tileset (self);
  self->own_tileset = tileset;
}

static void
show_behaviour (GwTemplatePage *self)
{
  GwDocument *behaviour =
      gw_object_open_behaviour (gw_level_session_get_object (self->session), NULL);

  if (behaviour != NULL)
    gw_workspace_reveal (gw_page_get_workspace (GW_PAGE (self)), gw_document_get_root (behaviour),
                         TRUE);
}

static void
gw_template_page_constructed (GObject *object)
{
  GwTemplatePage *self = GW_TEMPLATE_PAGE (object);
  GwWorkspace *workspace = gw_page_get_workspace (GW_PAGE (self));
  GwDocument *document = gw_page_get_document (GW_PAGE (self));
  g_autofree char *title = gw_type_get_display_name (gw_document_get_path (document));

  G_OBJECT_CLASS (gw_template_page_parent_class)->constructed (object);

  self->session = gw_level_session_new (workspace, document);
  self->model = gw_tileset_model_new (workspace);
  self->sheet = gw_sheet_new (self->model, FALSE);
  self->sprites = gw_sprite_grid_new (self->session);
  self->uses = gw_uses_table_new (workspace, document);

  gtk_label_set_text (self->type_title, title);
  gtk_drawing_area_set_draw_func (self->type_picture, draw_picture, g_object_ref (self->session),
                                  g_object_unref);
  gtk_paned_set_start_child (self->type_parts, GTK_WIDGET (self->sprites));
  gtk_paned_set_end_child (self->type_parts, GTK_WIDGET (self->uses));
  gtk_scrolled_window_set_child (self->sheet_scroller, GTK_WIDGET (self->sheet));
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_INSPECTOR, gw_level_inspector_new (self->session));
  gw_page_set_panel (GW_PAGE (self), GW_PANEL_PALETTE, self->tiles_panel);
  gw_offer_type_tilesets (self->tileset_button, workspace, GTK_WIDGET (self), on_tileset_picked);
  gw_offer_type_tilesets (self->first_tileset_button, workspace, GTK_WIDGET (self),
                          on_tileset_picked);

  g_signal_connect (self->sheet, "decorate", G_CALLBACK (on_decorate), NULL);
  g_signal_connect_object (self->sheet, "stroke", G_CALLBACK (on_stroke), self, G_CONNECT_SWAPPED);
  g_object_connect (self->session, "swapped-object-signal::changed", update, self,
                    "swapped-object-signal::object-picked", show_behaviour, self, NULL);
  g_signal_connect_object (self->model, "changed", G_CALLBACK (on_tileset_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  on_tileset_changed (self);
}

static GtkWidget *
gw_template_page_locate (GwPage *page, const char *name, graphene_rect_t *bounds)
{
  GwTemplatePage *self = GW_TEMPLATE_PAGE (page);

  if (!g_str_has_prefix (name, "tile:") || !gtk_widget_get_mapped (GTK_WIDGET (self->sheet)) ||
      !gw_sheet_scroll_to (self->sheet, g_ascii_strtoull (name + strlen ("tile:"), NULL, 10),
                           bounds))
    return NULL;
  return GTK_WIDGET (self->sheet);
}

static char *
gw_template_page_query (GwPage *page, const char *name)
{
  return g_str_equal (name, "uses") ? gw_uses_table_describe (GW_TEMPLATE_PAGE (page)->uses) : NULL;
}

static void
gw_template_page_dispose (GObject *object)
{
  GwTemplatePage *self = GW_TEMPLATE_PAGE (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->model, self);
    }
  g_clear_object (&self->model);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (gw_template_page_parent_class)->dispose (object);
}

static void
gw_template_page_class_init (GwTemplatePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = gw_template_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = gw_template_page_dispose;
  GW_PAGE_CLASS (klass)->inspector_height = INSPECTOR_HEIGHT;
  GW_PAGE_CLASS (klass)->locate = gw_template_page_locate;
  GW_PAGE_CLASS (klass)->query = gw_template_page_query;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-template-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, type_picture);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, type_title);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, type_roles);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, type_parts);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, tiles_panel);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, tileset_title);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, tileset_button);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, no_tileset);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, first_tileset_button);
  gtk_widget_class_bind_template_child (widget_class, GwTemplatePage, sheet_scroller);
}

static void
gw_template_page_init (GwTemplatePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwPage *
gw_template_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_TEMPLATE_PAGE, "workspace", workspace, "document", document, NULL);
}

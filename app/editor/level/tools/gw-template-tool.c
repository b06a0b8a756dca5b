/* Places instances of a template. */

#include <glib/gi18n-lib.h>

#include "gw-object-tool.h"
#include "level/gw-object-edit.h"
#include "project/gw-project.h"

/* Read afresh each time, so that it follows edits of the template. */
static gboolean
read_instance (GwLevelTool *tool, const GwPointer *pointer, GwExcerpt *excerpt, GwPoint *shift)
{
  GwLevelSession *session = tool->session;
  const GwLevel *level = gw_level_session_get_level (session);
  const char *path = gw_level_session_get_template (session);
  g_autofree char *text = path != NULL ? gw_level_excerpt_template (level, path) : NULL;

  if (text == NULL ||
      !gw_excerpt_read (excerpt, session, gw_document_get_path (level->document), text))
    return FALSE;

  *shift = gw_excerpt_aim (excerpt, session, pointer->pixels,
                           gw_level_session_snaps (session, pointer->modifiers));
  return TRUE;
}

static gboolean
press (GwLevelTool *tool, const GwPointer *pointer)
{
  if (gw_level_session_get_template (tool->session) != NULL)
    return TRUE;

  gw_workspace_tell (gw_level_session_get_workspace (tool->session),
                     _ ("Choose a template above the map first"));
  return FALSE;
}

static void
release (GwLevelTool *tool, const GwPointer *pointer)
{
  g_auto (GwExcerpt) excerpt = { 0 };
  GwPoint shift;

  if (read_instance (tool, pointer, &excerpt, &shift))
    gw_excerpt_insert (&excerpt, tool->session, shift, _ (tool->klass->label));
}

static void
draw (GwLevelTool *tool, const GwLevelView *view, const GwPointer *pointer)
{
  g_auto (GwExcerpt) excerpt = { 0 };
  GwPoint shift;

  if (pointer == NULL || !read_instance (tool, pointer, &excerpt, &shift))
    return;

  cairo_translate (view->cr, shift.x, shift.y);
  gw_level_painter_draw_layer (gw_level_session_get_painter (tool->session), view->cr,
                               excerpt.level, excerpt.level->layers->pdata[0], NULL);
  gw_level_view_trace_object (view, excerpt.level->objects->pdata[0]);
  gw_level_view_stroke (view, &view->accent);
}

static void
append_template (GMenu *menu, GwLevelSession *session, const char *path)
{
  g_autofree char *reference = gw_document_refer_to (gw_level_session_get_document (session), path);
  g_autofree char *name = g_filename_display_name (reference);

  gw_menu_append_plain (menu, name, "level.template", g_variant_new_bytestring (path));
}

static void
fill_menu (GtkMenuButton *button, gpointer session)
{
  GwContext *context = gw_workspace_get_context (gw_level_session_get_workspace (session));
  const char *folder = gw_context_get_project_folder (context);
  g_autoptr (GPtrArray) files =
      folder != NULL ? gw_context_list_files (context, folder, NULL) : NULL;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) other = g_menu_new ();

  for (guint i = 0; files != NULL && i < files->len; i++)
    if (((GwProjectFile *) files->pdata[i])->kind == GW_FILE_TEMPLATE)
      append_template (menu, session, ((GwProjectFile *) files->pdata[i])->path);
  g_menu_append (other, _ ("_Other Template…"), "level.open-template");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (other));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_choice (GwLevelSession *session, GtkMenuButton *button)
{
  const char *path = gw_level_session_get_template (session);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

  gtk_menu_button_set_label (button, name != NULL ? name : _ ("Choose Template"));
}

static GtkWidget *
make_options (GwLevelSession *session)
{
  GtkWidget *box = gw_object_tool_make_options (session);
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "name", "template-menu", "tooltip-text",
                    _ ("The Template to Place"), "focus-on-click", FALSE, "has-frame", FALSE, NULL);

  gtk_menu_button_set_create_popup_func (button, fill_menu, session, NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_choice), button, 0);
  show_choice (session, button);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (button));
  return box;
}

const GwLevelToolClass gw_insert_template_tool_class = {
  .id = "insert-template",
  .label = N_ ("Insert Template"),
  .hint = N_ ("Choose a template above the map, then click to place it"),
  .key = "v",
  .flags = GW_TOOL_EDITS_OBJECTS,
  .size = sizeof (GwLevelTool),
  .press = press,
  .release = release,
  .draw = draw,
  .make_options = make_options,
};

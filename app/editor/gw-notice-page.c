#include "editor/gw-notice-page.h"

struct _GwNoticePage
{
  GwPage parent_instance;

  char *explanation;
};

G_DEFINE_FINAL_TYPE (GwNoticePage, gw_notice_page, GW_TYPE_PAGE)

GwPage *
gw_notice_page_new (GwWorkspace *workspace,
                    const char *icon_name,
                    const char *title,
                    const char *explanation)
{
  GwNoticePage *self = g_object_new (GW_TYPE_NOTICE_PAGE, "workspace", workspace, NULL);
  g_autofree char *markup = g_markup_escape_text (explanation, -1);

  self->explanation = g_strdup (explanation);
  adw_bin_set_child (ADW_BIN (self), g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon_name,
                                                   "title", title, "description", markup, NULL));
  return GW_PAGE (self);
}

static char *
gw_notice_page_query (GwPage *page, const char *name)
{
  return g_str_equal (name, "notice") ? g_strdup (GW_NOTICE_PAGE (page)->explanation) : NULL;
}

static void
gw_notice_page_finalize (GObject *object)
{
  g_free (GW_NOTICE_PAGE (object)->explanation);

  G_OBJECT_CLASS (gw_notice_page_parent_class)->finalize (object);
}

static void
gw_notice_page_class_init (GwNoticePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_notice_page_finalize;
  GW_PAGE_CLASS (klass)->query = gw_notice_page_query;
}

static void
gw_notice_page_init (GwNoticePage *self)
{
}

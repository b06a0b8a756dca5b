#include "gw-fuzzy-page.h"

struct _GwFuzzyPage
{
  GwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (GwFuzzyPage, gw_fuzzy_page, GW_TYPE_PAGE)

static void
gw_fuzzy_page_class_init (GwFuzzyPageClass *klass)
{
}

static void
gw_fuzzy_page_init (GwFuzzyPage *self)
{
}

GwPage *
gw_fuzzy_page_new (GwWorkspace *workspace, GwDocument *document)
{
  return g_object_new (GW_TYPE_FUZZY_PAGE, "workspace", workspace, "document", document, NULL);
}

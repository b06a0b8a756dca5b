/* A chart can catch its errors and keep their causes, so those must not depend on who runs it. */

#pragma once

#include <glib.h>
#include <locale.h>

G_BEGIN_DECLS

/* The thread's locale, to go back to at the end of the block. */
typedef locale_t GwFsmEnglish;

static inline GwFsmEnglish
gw_fsm_speak_english (void)
{
  return uselocale (newlocale (LC_ALL_MASK, "C", (locale_t) 0));
}

static inline void
gw_fsm_stop_english (GwFsmEnglish outer)
{
  freelocale (uselocale (outer));
}

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (GwFsmEnglish, gw_fsm_stop_english, (locale_t) 0)

G_END_DECLS

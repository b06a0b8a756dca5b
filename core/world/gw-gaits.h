/* How behaviours move their agents, as far as their files tell. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  gboolean walks;
  gboolean patrols;  /* the agent's own route */
  GPtrArray *routes; /* the names of the objects that it gives to patrol() */
} GwGait;

/* It reads each program once. */
typedef struct GwGaits GwGaits;

GwGaits *gw_gaits_new (void);
void gw_gaits_free (GwGaits *self);
/* With that of the behaviours that the program runs. */
const GwGait *gw_gaits_get (GwGaits *self, const GwProgram *program);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGaits, gw_gaits_free)

G_END_DECLS

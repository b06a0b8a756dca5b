/* A small game of one guard, on a copy of the folder `yard`. The guard chases the player once the
 * game's sense `loudness` is high, and the game has that fail after five ticks. */

#pragma once

#include "gw-viewer.h"

G_BEGIN_DECLS

#define GUARD 7
#define COIN 9
#define HERO_ENTITY G_GUINT64_CONSTANT (0xfeed00000001)
#define COIN_ENTITY 55
#define BAT_ENTITY 56
#define STEP 0.02

typedef struct GwYard GwYard;

struct GwYard
{
  const char *folder;
  GwContext *context;
  GwMap *map;
  GwAgent *guard;
  GwRecorder *recorder;
  int frame;
  int loud_frame;
  void (*while_sensing) (GwYard *game, GwRequest *request); /* once, or NULL */
};

GwYard *gw_yard_new (size_t max_bytes);
void gw_yard_free (GwYard *game);
void gw_yard_play (GwYard *game, int n_frames);
/* For `while_sensing`. */
void gw_yard_set_alarms (GwYard *game, GwRequest *request);

/* Its recording, played to the end. The second asserts that this does not depart. */
GwViewer *gw_yard_view (GwYard *game);
GwViewer *gw_yard_view_faithfully (GwYard *game);
/* Of the way out of Watch. */
GwVerdict *gw_yard_ask_why (GwViewer *viewer, guint64 tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwYard, gw_yard_free)

G_END_DECLS

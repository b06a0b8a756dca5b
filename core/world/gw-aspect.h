/* One side of a world in play, such as walking or hearing. Its state lives in the world and in the
 * bodies; this says how that is made, moved on, saved and freed. Every member but the name is
 * optional. List it in gw-aspect.c. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct GwBody GwBody;

typedef struct
{
  const char *name; /* its key in saved state */

  /* Before there is any body. A world that is only checked never gets its grids. */
  void (*open) (GwWorld *world, GwProblems *problems);
  /* After the bodies have gone. */
  void (*close) (GwWorld *world);

  /* Once a body has its place, its properties and its agent, which has not started. `problems` is
   * NULL for one that is spawned or restored. */
  void (*add_body) (GwWorld *world, GwBody *body, GwProblems *problems);
  /* When it is removed, or the world ends. Frees what the aspect keeps in it. */
  void (*clear_body) (GwWorld *world, GwBody *body);
  /* It has been put somewhere, without walking there. */
  void (*place_body) (GwWorld *world, GwBody *body);
  /* Its hearing, its radius or another of its properties has been set from outside. */
  void (*tune_body) (GwWorld *world, GwBody *body);

  /* Before the first agent's turn, and after the last one's. */
  void (*begin_tick) (GwWorld *world);
  void (*end_tick) (GwWorld *world);

  /* Floating variants of all that decides what happens next, which the hash is made from; NULL
   * while there is nothing to tell. */
  GVariant *(*save) (const GwWorld *world);
  GVariant *(*save_body) (const GwWorld *world, const GwBody *body);
  /* They replace the present state: each body's first, and then the world's. `saved` may be NULL,
   * damaged, or from before an edit of the files. */
  void (*restore_body) (GwWorld *world, GwBody *body, GVariant *saved);
  void (*restore) (GwWorld *world, GVariant *saved);
} GwAspect;

/* In the order in which they act, up to a NULL. */
extern const GwAspect *const gw_aspects[];

#define GW_FOR_EACH_ASPECT(aspect, member)                                                         \
  for (const GwAspect *const *aspect##_entry = gw_aspects, *(aspect);                              \
       ((aspect) = *aspect##_entry) != NULL; aspect##_entry++)                                     \
    if ((aspect)->member != NULL)

G_END_DECLS

/* A small level whose story is known tick by tick, at ten ticks a second:
 *
 *   tick 10  `agent` goes from Idle to Chase, where it runs a tree whose leaf is Strike
 *   tick 20  it passes through Flinch to Hurt: health is 0, score is 5, and it sends `ouch.loud`
 *            to the two bats, which come later in the level and so hear it at once, and Fly
 *   tick 30  it opens the wall, and spawns a moth
 *   tick 40  it removes bat #21
 *
 * The wall parts the agent and the spawn #31 from the target and the spawn #32. */

#pragma once

#include "gw-scene.h"
#include "scenario/gw-suite.h"

G_BEGIN_DECLS

/* All that these return is freed when the test ends. */

GwContext *gw_story_open (void);
/* Writes NAME.scenario.xml for a.tmx, and gives its path. `inside` starts on line 2. */
const char *gw_story_write (const char *name, const char *attributes, const char *inside);
/* Plays five seconds: the first error, fault or failure, or "ok". */
const char *gw_story_play (GwContext *context, const char *inside);
/* Plays the scenarios, up to a NULL. */
GwSuite *gw_story_run (GwContext *context, const char *const *paths, GwSuiteOptions options);
/* Takes the text. */
const char *gw_story_keep (char *text);

G_END_DECLS

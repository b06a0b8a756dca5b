/* Takes the declarations of variables along with copies of the nodes that use them. A clip is a
 * behaviour file that holds such copies. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Gives the clip the language of `source`, and the declarations that its nodes need from there and
 * from the project. */
void gw_carry_into_clip (GwDocument *clip, GwDocument *source);
/* Declares in `target` those that the clip's nodes need and `target` lacks. The edits belong in the
 * caller's transaction. */
void gw_carry_out_of_clip (GwDocument *clip, GwDocument *target);

G_END_DECLS

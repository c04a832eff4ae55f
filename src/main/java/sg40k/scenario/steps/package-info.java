/** The guided set-up: the choices that follow the deal, who may make each and when, and which can be taken back. */
@NullMarked
package sg40k.scenario.steps;

import org.jspecify.annotations.NullMarked;

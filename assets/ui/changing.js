// The light table's "Change this": by words, by a painted mask or, where the illustrator can do neither, by the plan.
import { field, form, h, patch } from "./dom.js";
import { maskEditor } from "./mask.js";
import { planDetails, planFields } from "./plan.js";
import { state } from "./store.js";

export function changing(box, table) {
  const sent = (answer) => answer.error || table.show("takes");

  function altering(take, { illustrator, controls }) {
    const mask = controls.includes("mask") && maskEditor(take);
    const words = h("textarea", { name: "instruction", rows: 3, dir: "auto", required: true, maxlength: 1000, placeholder: "Give her a yellow raincoat" });
    const how = !mask ? `${illustrator} changes a picture by your words, and takes no mask.`
      : controls.includes("instruction") ? "To keep the rest exactly as it is, paint over the part that may change."
      : `Paint over the part to change, and say what should be there. ${illustrator} needs both.`;
    const change = async () => sent(await table.run("change_picture", { take: take.id, instruction: words.value }, mask ? await mask.file() : undefined));
    return [mask ? mask.element : picture(take), form(change,
      field(`What should change in take ${take.number}?`, words), h("p.quiet", {}, how),
      h("div.row", {}, h("button.main", {}, "Change it")),
      h("p.quiet", {}, "You get a new take, and this one is kept."))];
  }

  function replanning({ plan, cast, revision, cover, refusal }) {
    const redraw = async (data) => {
      const { present, ...fields } = planDetails(data, plan);
      sent(await table.run("replan_picture", { base: revision, present, plan: fields }));
    };
    return form(redraw,
      refusal && h("p.notice", {}, refusal), h("h3", {}, cover ? "What the cover shows" : "The plan"),
      planFields(plan, cast, state.view.choices), h("div.row", {}, h("button", { class: refusal && "main" }, "Redraw to this plan")));
  }

  const picture = (take) => h("div.large-picture", {}, h("img", { src: take.src, alt: take.description ?? "" }));

  return (data, take) => patch(box, [data.id, take?.id, data.controls, data.plan, data.revision, data.cast], () => {
    if (!take) return replanning({ ...data, refusal: null });
    if (data.refusal) return [picture(take), replanning(data)];
    const [left, right] = altering(take, data);
    return [left, h("div.stack", {}, right, h("details", {}, h("summary", {}, "Or change the plan, and draw it afresh"), replanning(data)))];
  });
}

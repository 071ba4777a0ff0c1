import { join } from "node:path";

/** The source of a call, which lets it share one trip to the browser with the wait before or after it. */
export function callOf(work, value) {
  return `(${work})(${JSON.stringify(value) ?? ""})`;
}

/** What one user can see and do. Every deed waits until its consequences have died down. */
export class Seat {
  constructor(page, user) {
    this.frame = page.frames().findLast((frame) => frame.name() === user);
  }

  /** Runs in this user's browser, as a macro would. */
  run(macro, value) {
    return this.frame.evaluate(`Promise.resolve(${callOf(macro, value)}).finally(parent.server.settled)`);
  }

  texts(selector) {
    return this.frame.evaluate(
      (all) =>
        [...document.querySelectorAll(all)].map((each) => each.textContent.replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  /** Presses the one button with this text, in the one `within` that mentions `about`. */
  click(label, within = "body", about = "") {
    return this.run(
      ([label, within, about]) => {
        const buttons = [...document.querySelectorAll(within)]
          .filter((each) =>
            (each.querySelector(".roundcall-who") ?? each).textContent
              .replace(/\s+/g, " ")
              .trim()
              .startsWith(about),
          )
          .flatMap((each) =>
            [...each.querySelectorAll("button")].filter(
              (button) => each.matches(".roundcall-member") || !button.closest(".roundcall-member"),
            ),
          )
          .filter((each) => each.textContent.trim() === label);
        if (buttons.length !== 1)
          throw new Error(
            `${buttons.length} "${label}" buttons in: ${document.body.textContent.replace(/\s+/g, " ")}`,
          );
        buttons[0].click();
      },
      [label, within, about],
    );
  }

  /** Enters values, by field name or selector, in the topmost window. */
  async enter(values) {
    for (const entry of Object.entries(values)) {
      await this.run(([name, value]) => {
        const form = [...document.querySelectorAll(".application")].at(-1);
        const input = form?.querySelector(name.startsWith("[") ? name : `[name="${name}"]`);
        if (!input) throw new Error(`No field ${name} in: ${document.body.textContent.replace(/\s+/g, " ")}`);
        input[input.type === "checkbox" ? "checked" : "value"] = value;
        if (input.type !== "checkbox" && input.value !== String(value))
          throw new Error(`${name} cannot be ${value}.`);
        input.dispatchEvent(new Event("change", { bubbles: true }));
      }, entry);
    }
  }

  choose(label) {
    return this.enter({ "pick.0": label });
  }

  /** Fills in the topmost window and confirms it. */
  async submit(values = {}) {
    await this.enter(values);
    await this.run(() => [...document.querySelectorAll(".application [type=submit]")].at(-1).click());
  }

  /** Fills in the open form for actions, and sends it. */
  declare(actions, more = {}) {
    const picks = Object.fromEntries(actions.map((label, index) => [`pick.${index}`, label]));
    return this.submit({ ...picks, ...more });
  }

  repeat() {
    return this.click("Same as last round", ".roundcall-offer");
  }

  /** Types real dice into their dialog. */
  answer(...faces) {
    return this.submit(Object.fromEntries(faces.map((face, index) => [`face${index}`, face])));
  }

  /** A button of the step that begins with these words. */
  onStep(about, label) {
    return this.click(label, ".roundcall-step", about);
  }

  /** Each creature that is listed with no step, as it reads while shut. */
  roll() {
    return this.texts(".roundcall-creature summary.roundcall-row");
  }

  openForm(name, label = "Declare") {
    return this.click(label, ".roundcall-creature", name);
  }

  /** Each step as "name: label". */
  async steps(which = "") {
    const [names, labels] = await Promise.all(
      ["strong", ".roundcall-label"].map((part) =>
        this.texts(`.roundcall-step${which} > details > summary ${part}`),
      ),
    );
    return names.map((name, index) => `${name}: ${labels[index]}`);
  }

  /** Each creature's steps, with the bands opened. */
  everyStep() {
    return this.frame.evaluate(() =>
      [...document.querySelectorAll(".roundcall-step")].flatMap((row) => {
        const label = row.querySelector(".roundcall-label").textContent;
        const members = [...row.querySelectorAll(".roundcall-member")];
        const status = row.classList[1].replace("roundcall-", "");
        if (!members.length) return { name: row.querySelector("strong").textContent, label, status };
        return members.map((each) => ({ name: each.querySelector("b").textContent, label, ...each.dataset }));
      }),
    );
  }

  async current() {
    return (await this.steps("[aria-current]"))[0];
  }

  async title() {
    return (await this.texts(".roundcall-panel header strong"))[0];
  }

  async notice() {
    return (await this.texts("#notifications li")).at(-1);
  }

  /** Presses Next Turn until the round is over, and returns the steps that were current. */
  async playOut() {
    const [round, played] = [await this.title(), []];
    while ((await this.title()) === round) {
      if (played.push(await this.current()) > 30) throw new Error(`The round does not end: ${played}`);
      await this.click("Next Turn");
    }
    return played;
  }

  changeActor(id, changes) {
    return this.run(([id, changes]) => game.actors.get(id).update(changes), [id, changes]);
  }

  setHp(id, value) {
    return this.changeActor(id, { system: { attributes: { hp: { value } } } });
  }

  changeCombatant(id, changes) {
    return this.run(([id, changes]) => ui.combat.viewed.combatants.get(id).update(changes), [id, changes]);
  }

  changeToken(id, changes) {
    return this.run(
      ([id, changes]) => ui.combat.viewed.combatants.get(id).token.update(changes),
      [id, changes],
    );
  }

  openSettings() {
    return this.run(() => void new game.settings.menus["roundcall.table"].type().render({ force: true }));
  }

  /** Picks a file in the topmost window's file input, and waits until the form has been drawn again. */
  async upload(name, content) {
    const input = await this.frame.$("[type=file]");
    await input.setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
    await this.frame.waitForFunction((old) => !old.isConnected, input, { polling: 20 });
  }

  /** Saves a picture when ROUNDCALL_SCREENSHOTS names a folder. */
  async picture(name) {
    const folder = process.env.ROUNDCALL_SCREENSHOTS;
    if (!folder) return;
    const toggle = () => this.frame.evaluate(() => frameElement.classList.toggle("pictured"));
    await toggle();
    await (await this.frame.frameElement()).screenshot({ path: join(folder, `${name}.png`) });
    await toggle();
  }
}

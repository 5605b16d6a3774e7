// A question's button answers it without leaving the page: its value holds all the answers so far.

on("click", "#verdict [name=answer]", (button, event) => {
  event.preventDefault();
  button.form.elements.answers.value = button.value;
  writeSheet(button.form.elements.sheet.value);
});

/** Opens the embedded playground on the view that its address asks for. */

const view = document.querySelector(`#show [value="${document.body.dataset.opens}"]`);
if (view instanceof HTMLInputElement) view.click();

export {};

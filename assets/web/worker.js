// A service worker with one job: a tap on a notification brings its table forward.

self.addEventListener("notificationclick", (event) => {
  /** @type {Notification} */
  const notification = Reflect.get(event, "notification");
  const clients = Reflect.get(self, "clients");
  const show = async () => {
    /** @type {{url: string, focus: () => Promise<unknown>}[]} */
    const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
    const page = pages.find(({ url }) => new URL(url).pathname === notification.tag);
    return page ? page.focus() : clients.openWindow(notification.tag);
  };
  notification.close();
  Reflect.get(event, "waitUntil").call(event, show());
});

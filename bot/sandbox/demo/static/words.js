// The page's own labels, in the language that the server wrote into <html lang>.
const WORDS = {
  en: {
    tagline: "The real bot, in a made-up class",
    who: "Who you are",
    chats: "Chats",
    group: "Class group",
    private: "Private chat",
    teacher: "teacher",
    pupil: "pupil",
    youAre: "You are",
    teacherHint: "Tap ✅ or ❌ under a verdict, or send /review or /problem in the private chat.",
    pupilHint: "Tap Reply under a problem and write your solution. Then switch to the teacher.",
    message: "Message",
    commands: "Commands",
    attach: "Attach photos or a file",
    send: "Send",
    cancel: "Cancel",
    reply: "Reply",
    edit: "Edit",
    delete: "Delete",
    editing: "Editing",
    edited: "edited",
    photo: "Photo",
    file: "File",
    kilobytes: "KB",
    failed: "That did not go through. Is mathmark demo still running?",
    stopped: "The demo has stopped. Run mathmark demo to start it again.",
  },
  uk: {
    tagline: "Справжній бот у вигаданому класі",
    who: "Хто ви",
    chats: "Чати",
    group: "Група класу",
    private: "Особистий чат",
    teacher: "учитель",
    pupil: "учень",
    youAre: "Ви —",
    teacherHint: "Натисніть ✅ чи ❌ під оцінкою або надішліть /review чи /problem в особистому чаті.",
    pupilHint: "Натисніть «Відповісти» під задачею і напишіть розв’язок. Потім станьте вчителькою.",
    message: "Повідомлення",
    commands: "Команди",
    attach: "Додати фото або файл",
    send: "Надіслати",
    cancel: "Скасувати",
    reply: "Відповісти",
    edit: "Змінити",
    delete: "Видалити",
    editing: "Редагування",
    edited: "змінено",
    photo: "Фото",
    file: "Файл",
    kilobytes: "КБ",
    failed: "Не вдалося надіслати. Чи mathmark demo ще працює?",
    stopped: "Демо зупинено. Щоб почати знову, запустіть mathmark demo.",
  },
  ru: {
    tagline: "Настоящий бот в выдуманном классе",
    who: "Кто вы",
    chats: "Чаты",
    group: "Группа класса",
    private: "Личный чат",
    teacher: "учитель",
    pupil: "ученик",
    youAre: "Вы —",
    teacherHint: "Нажмите ✅ или ❌ под оценкой либо отправьте /review или /problem в личном чате.",
    pupilHint: "Нажмите «Ответить» под задачей и напишите решение. Затем станьте учительницей.",
    message: "Сообщение",
    commands: "Команды",
    attach: "Прикрепить фото или файл",
    send: "Отправить",
    cancel: "Отмена",
    reply: "Ответить",
    edit: "Изменить",
    delete: "Удалить",
    editing: "Редактирование",
    edited: "изменено",
    photo: "Фото",
    file: "Файл",
    kilobytes: "КБ",
    failed: "Не удалось отправить. mathmark demo ещё работает?",
    stopped: "Демо остановлено. Чтобы начать заново, запустите mathmark demo.",
  },
};

export const language = document.documentElement.lang;
export const words = WORDS[language];

// `data-text` names an element's text, and `data-label` the name of one that shows none.
export function fillIn(root) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = words[node.dataset.text];
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = words[node.dataset.label];
    if (node.tagName === "BUTTON") node.title = node.ariaLabel;
    if (node.tagName === "TEXTAREA") node.placeholder = node.ariaLabel;
  }
}

# What Viber writes in place of media, in the phone's language. Only a whole message counts.
photo: >
  photo message, picture message, image message, фотоповідомлення, фото-повідомлення,
  повідомлення з фото, фотосообщение, фото-сообщение, сообщение с фото
audio: >
  voice message, audio message, push to talk message, голосове повідомлення, аудіоповідомлення,
  голосовое сообщение, аудиосообщение
video: >
  video message, instant video message, відеоповідомлення, відео-повідомлення,
  миттєве відеоповідомлення, видеосообщение, видео-сообщение, мгновенное видеосообщение
sticker: >
  sticker, sticker message, gif message, стікер, наліпка, повідомлення зі стікером, gif-повідомлення,
  стикер, сообщение со стикером, gif-сообщение
file: >
  file message, файл, файлове повідомлення, повідомлення з файлом, файловое сообщение,
  сообщение с файлом
other: >
  location message, contact message, повідомлення з місцезнаходженням, повідомлення з контактом,
  сообщение с местоположением, сообщение с контактом

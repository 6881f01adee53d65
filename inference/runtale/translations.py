"""Names of metrics and splits in other European languages, in lower case and without accents.

They are Spanish, Portuguese, French, Italian, German, Dutch, Polish and Russian.
"""

# fmt: off
METRICS = {
    "accuracy": "exactitud|tasa de acierto|acuracia|exatidao|exactitude|justesse|taux de bonne "
                "classification|accuratezza|genauigkeit|korrektklassifikationsrate|"
                "nauwkeurigheid|dokładnosc|точность|доля правильных ответов",
    "precision": "precisao|precisione|prazision|praezision|precisie|precyzja|valor predictivo "
                 "positivo|valor preditivo positivo|valeur predictive positive|positiver "
                 "vorhersagewert",
    "recall": "sensibilidad|exhaustividad|recuperacion|sensibilidade|revocacao|rappel|sensibilite|"
              "richiamo|sensibilita|trefferquote|sensitivitat|sensitivitaet|gevoeligheid|"
              "sensitiviteit|czułosc|полнота|чувствительность",
    "specificity": "especificidad|especificidade|specificite|specificita|spezifitat|spezifitaet|"
                   "specificiteit|swoistosc|специфичность",
    "f1": "medida f|valor f|f mesure|misura f|f mass|f maß|f1 maß|f мера|f1 мера",
    "auc": "area bajo la curva|area sob a curva|aire sous la courbe|area sotto la curva",
    "balanced_accuracy": "exactitud balanceada|exactitud equilibrada|acuracia balanceada|"
                         "exactitude equilibree|accuratezza bilanciata|balancierte genauigkeit",
    "fpr": "tasa de falsos positivos|taxa de falsos positivos|taxa de falso positivo|taux de faux "
           "positifs|falsch positiv rate",
    "fnr": "tasa de falsos negativos|taxa de falsos negativos|taxa de falso negativo|taux de faux "
           "negatifs|falsch negativ rate",
    "error_rate": "tasa de error|taxa de erro|taux d erreur|tasso di errore|fehlerrate|fehlerquote",
}
SPLITS = {
    "training": "entrenamiento treino treinamento entrainement apprentissage addestramento "
                "trainingsdaten trainingsmenge",
    "validation": "validacion validacao validazione validierung validierungsdaten validatie",
    "cross-validation": "cruzada croisee incrociata kreuzvalidierung",
    "test": "prueba teste testdaten testmenge prufmenge testset",
}
FILLERS = (
    "modelo modele modello modell modells conjunto datos dados donnees puntuacion puntaje "
    "pontuacao punteggio wert promedio media medio moyenne global curva courbe"
)
# At the end of a name, "de" is more likely a class.
JOINERS = (
    "de del el la en do da no du le l d sur di sul della der des auf im den un una une um uma eine"
)
WEIGHTED = "ponderado ponderada pondere ponderee ponderata gewichtet gewichteter"
# fmt: on
